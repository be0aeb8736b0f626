import { existsSync } from 'node:fs';
import { middleOf } from '../source/core/grid.js';
import { range } from '../source/core/lists.js';
import { LEVELS, LEVEL_NAMES } from '../source/games/minesweeper/constants.js';
import { dealMines } from '../source/games/minesweeper/dealing/deal.js';
import { medians, ms, row, runProcess, runProgram, timed, times } from './measure.js';

const TATHAM = '/usr/games/sgt-mines';

async function againstTatham(count: number, mines: number, most: number): Promise<void> {
  const [ours, theirs] = await medians(
    3,
    () =>
      timed(() =>
        runProgram(`generate --width 30 --height 16 --mines ${mines} --count ${count} --to tatham`),
      ),
    () =>
      existsSync(TATHAM)
        ? timed(() => runProcess(TATHAM, ['--generate', `${count}`, `30x16n${mines}`]))
        : NaN,
  );
  const what = `${count} no-guess 30×16 with ${mines}, whole process`;
  if (Number.isNaN(theirs)) row(what, ms(ours), 'sgt-mines is not installed');
  else
    row(
      what,
      `${ms(ours)}, ${times(ours / theirs)}`,
      `at most ${most}× sgt-mines, ${ms(theirs)}`,
      ours <= most * theirs,
    );
}

await againstTatham(1000, 99, 0.5);
await againstTatham(100, 170, 1);

let deals = 0;
const deal = (shape: { width: number; height: number; mineCount: number }) =>
  dealMines(shape, 'no-guess', middleOf(shape), `${deals++}`);
const [expert, large] = await medians(
  15,
  () => timed(() => range(100).forEach(() => deal(LEVELS.expert))) / 100,
  () => timed(() => deal({ width: 300, height: 160, mineCount: 9900 })),
);
row(
  'No-guess 300×160 at Expert density',
  `${ms(large)}, ${times(large / expert)}`,
  `at most 200× one Expert board, ${ms(expert)}`,
  large <= 200 * expert,
);

const DEEP_BOARDS = 60;
for (const level of LEVEL_NAMES) {
  const shape = LEVELS[level];
  const dealAll = () =>
    range(DEEP_BOARDS).map((seed) => dealMines(shape, 'deep', middleOf(shape), `${seed}`));
  const mean = timed(dealAll) / DEEP_BOARDS;
  row(
    `A deep ${level} board, mean of ${DEEP_BOARDS}`,
    `${ms(mean)}, ${times(mean / expert)}`,
    'at most 500× one Expert board',
    mean <= 500 * expert,
  );
}
