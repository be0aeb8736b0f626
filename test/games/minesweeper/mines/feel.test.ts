import { expect, it } from 'vitest';
import { KEY, click, hover } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { jsonOf, outputOf } from '../../../support/output.js';
import { newFile, newFolder } from '../../../support/program.js';
import { openFolder } from '../../../../source/store/folder.js';
import { writeSettings } from '../../../../source/store/settings.js';

const F2 = '\u001BOQ';
const ROWS = '*...\n....\n..*.\n....\n';
const board = (rows = ROWS) => ['mines', '--board', newFile(rows), '--no-color', '--ascii', '--lang', 'en'];

function homeWith(settings: Record<string, string>) {
  const home = newFolder();
  writeSettings(
    openFolder(home, () => undefined),
    settings,
  );
  return home;
}

it('keeps the restart in the corner from the first click to the loss', async () => {
  const game = play(board());
  await game.waitFor('n new');
  const corner = game.find('n new');
  await game.send(':1 4\r!', '! ');
  expect(game.find('n new')).toEqual(corner);
  await game.send(':1 1\r', 'r retry');
  expect(game.find('n new')).toEqual(corner);
  await game.send(click(corner.x, corner.y), 'Open any cell');
});

it('deals again at F2, and counts the sitting', async () => {
  const game = play('mines --level intermediate --lang en', { columns: 120, rows: 30 });
  await game.send(` ${F2} ${F2}`, 'So far: 2 games, 0 won');
  expect(game.screen()).not.toContain('assisted');
  await game.send(`?`, 'Help');
  await game.send(KEY.end, /F2 +new game[^]*! +hint/);
});

it('leaves F2 to a player who has bound it', async () => {
  const game = play(board(), { home: homeWith({ 'keys.hint': 'f2' }) });
  await game.send(`:1 4\r${F2}`, 'assisted');
});

it('ends a loss with its clicks, its estimate, ZiNi and par', async () => {
  const game = play(board());
  await game.send(':1 4\r', '00:00');
  await game.send(':f 1 1\r:1 2\r', 'F');
  await game.waitFor(() => /1 +F/.test(game.screen()));
  game.pass(4000);
  await game.send(':3 3\r', /Par +\d/);
  expect(game.screen()).toMatch(
    /Time +4\.00 s[^]*Estimated +20\.0 s[^]*3BV +1\/5[^]*Left\/right\/chords +2\/1\/1[^]*ZiNi +5[^]*Par +5/,
  );
});

it('shows the speed while playing, for whoever asks', async () => {
  const game = play(board(), { home: homeWith({ 'mines.speed': 'on' }) });
  await game.send(':1 4\r', '1.00 3BV/s');
  game.pass(4100);
  await game.waitFor('0.24 3BV/s');
});

it('counts steps, jumps with 0 and $, and keeps pencil marks through :q', async () => {
  const home = newFolder();
  const game = play(board(`*${'.'.repeat(13)}\n${'.'.repeat(13)}*\n${'*'.repeat(14)}\n`), { home });
  await game.send('f9k0.10l.$.h..1j:q\r');
  await game.exited;
  const resumed = outputOf('resume --lang en', {
    home,
    input: '1\n/pencil 1 1\n/pencil 2 7\n/pencil 9 9\n',
  });
  expect(resumed).toContain(' 1 | ~#  #  #  #  #  #  #  #  #  # ~#  #  # ~#\n');
  expect(resumed).toContain(' 1 |  #  #  #  #  #  #  #  #  #  # ~#  #  # ~#\n');
  expect(resumed).toMatch(/can be pencilled[^]*Type \/pencil, a row from 1 to 3/);
  expect(jsonOf('resume', { home })).toHaveLength(1);
});

it('flags and chords with Space under the pointer, until the keys move the cursor', async () => {
  const game = play(board(), { home: homeWith({ 'mines.trackpad': 'on', 'mines.tiles': 'small' }) });
  await game.send(':1 4\r', '# 1 .');
  const { x, y } = game.find('# 1 .');
  await game.send(`${hover(x, y)} `, 'F 1 .');
  await game.send(`${hover(0, 0)} ${hover(x + 2, y)} `, '1 2 1 1');
  await game.send(`${hover(x, y + 3)}.`, '4 ~');
  await game.send('J0 ', '. 1 # #');
});

it('gives Expert whole tiles at 120×40, each under its click', async () => {
  const game = play('mines --level expert --no-color --ascii', { columns: 120, rows: 40 });
  await game.waitFor(/^ {2}1 +2 .* 30$/m);
  const { y } = game.find(' 29  30');
  await game.send(click(119, y + 31, 'right') + click(1, y + 1, 'right'), /^1 F [^]*^ #.* F$/m);
  const labels = game
    .lines()
    .slice(y + 1, y + 33)
    .map((line) => line[0] ?? ' ');
  expect(labels.join('')).toBe('1 2 3 4 5 6 7 8 9 10        15  ');
});
