import { expect, it } from 'vitest';
import { GAMES } from '../../../source/games/list.js';
import { run } from '../../support/program.js';

/** The commands of the first release, which keep their last key. */
const FIRST =
  `end-again end-review end-share up down left right open flag top bottom first last next previous type
  odds undo pause again retry review share hangman-word mastermind-submit mastermind-left mastermind-right
  mastermind-up mastermind-down mastermind-erase mastermind-hold mastermind-follow mastermind-resign
  mastermind-earlier mastermind-later`.split(/\s+/);

it('lets every later command give its key up', () => {
  const later = GAMES.flatMap(({ keys }) => keys).filter(({ command }) => !FIRST.includes(command));
  expect(later.filter(({ isOptional }) => !isOptional).map(({ command }) => command)).toEqual([]);
  expect(run(['config', 'set', 'keys.up', 'i up'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('sin tecla'),
  });
});

it('keeps the released numbers of the list of keys, and its headings for a screen reader', () => {
  const { stdout } = run('menu --screen-reader --lang en', { input: '11\n8\n' });
  expect(stdout).toMatch(/Hangman:\n34\W+type the whole word[^]*46\W+Reset[^]*Minesweeper:\n47\W.*pencil/);
});
