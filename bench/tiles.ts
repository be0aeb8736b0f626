/** An arrow, a press and a drag at each size of tile, on the largest level that gets it in its window. */
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY, drag, press, release } from '../test/support/keys.js';
import { ONE_LINE, median, medians, ms, row, runProcess, timed, watchProgram } from './measure.js';

const CASES: { tiles: string; level: string; window: [number, number] }[] = [
  { tiles: '2×1', level: 'expert', window: [80, 24] },
  { tiles: '4×2', level: 'expert', window: [160, 40] },
  { tiles: '6×3', level: 'expert', window: [200, 60] },
  { tiles: '10×5', level: 'beginner', window: [200, 60] },
];
const ROUNDS = 60;

const [node] = await medians(11, () => timed(() => runProcess(process.execPath, ONE_LINE)));

for (const { tiles, level, window } of CASES) {
  const game = watchProgram(`mines --level ${level} --seed a`, { COLORTERM: 'truecolor' }, window);
  await game.until('Esc');
  await game.answer(' ', 300);
  // Two hidden cells, up and to the left of the opening.
  const [x, y] = [(window[0] >> 1) - (level === 'expert' ? window[0] >> 2 : 56), window[1] >> 2];
  const times = { arrow: [] as number[], press: [] as number[], drag: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    times.arrow.push((await game.answer(round % 2 ? KEY.left : KEY.right)).ms);
    times.press.push((await game.answer(press(x, y))).ms);
    times.drag.push((await game.answer(drag(x, y + 5))).ms);
    await game.answer(release(0, 0));
  }
  const figures = Object.values(times).map(median);
  row(
    `${tiles} tiles at ${window.join('×')}: an arrow, a press, a drag`,
    figures.map(ms).join(', '),
    `each at most ${ms(node / 10)}, a tenth of Node's start`,
    figures.every((each) => each > 0 && each <= node / 10),
  );

  await game.answer(press(x, y));
  // It ends on the cell where it began, so that the release has something to draw.
  for (let report = 999; report >= 0; report--) {
    game.pty.write(drag(x + (report % 20), y + (report % 7)));
    await sleep(1);
  }
  const after = await game.answer(release(0, 0));
  row(
    '  after 1,000 motion reports, 1 ms apart',
    ms(after.ms),
    'no backlog: within a 16 ms frame',
    after.ms < 16,
  );
  row('  peak memory', `${game.peakMb().toFixed(0)} MB`, 'under 100 MB', game.peakMb() < 100);
  await game.stop();
}
