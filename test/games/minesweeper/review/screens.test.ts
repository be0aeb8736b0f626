import { expect, it } from 'vitest';
import { KEY } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { newFile } from '../../../support/program.js';
import { makeRawvf } from '../formats/support.js';
import { CLICKY, LOST } from './support.js';

const review = (flags = '', size = {}) => play(`replay ${newFile(makeRawvf(LOST))} --lang en ${flags}`, size);

it('goes from the summary to a mistake, along the timeline, and into practice', async () => {
  const game = review();
  await game.waitFor(/Lost in 9\.0 s[^]*1 needless risk.*\n.*5\. Single number +100%[^]*Longest pauses/);
  await game.clickOn('5. Single number', /Move 5 of 5[^]*The 2 at \(1,2\) needed/);
  await game.send('o', /100%/);
  await game.send(`o${KEY.home}`, '00:00.0');
  await game.clickOn('z·', 'Move 5 of 5');
  await game.send(`${KEY.home} `, /stop[^]*speed/);
  await game.waitFor('Move 4 of 5');
  await game.send('++++', /00:09\.0 .*00:09\.0 ×16/);
  await game.send('p', /Minesweeper.*practice/);
});

it('says where clicks were lost, and plays the par line', async () => {
  const game = play(`replay ${newFile(makeRawvf(CLICKY))} --lang en`);
  await game.waitFor(/1 extra click[^]*Par \d, ZiNi \d/);
  await game.send('c', /A missed chord[^]*You opened 2 cells/);
  await game.send('m', /The par line[^]*Par in \d clicks/);
  await game.send(KEY.escape, /Review[^]*A missed chord/);
});

it('jumps, helps and ends in line mode', async () => {
  const game = review('--plain', { rows: 70 });
  await game.waitFor('1 needless risk (move 5)');
  await game.send('/guess\r', 'This game has no forced guesses.');
  await game.send('9\r', 'from 0 to 5');
  await game.send('/clicks\r', 'No chord used the flag at (1,3)');
  await game.send('/par\r', 'Par in 3 clicks');
  await game.send('3\r', 'Move 3 of 3');
  await game.send('\r');
  await game.send('/mistake\r', /The position before the move[^]*The 2 at \(1,2\)/);
  await game.send('/odds\r', '!!');
  await game.send('\r', /This loss was avoidable\.\nEnter/);
  await game.send('\r');
  await game.exited;
});

it('speaks, with no grid', async () => {
  const game = review('--screen-reader', { rows: 70 });
  await game.waitFor('A board of 3 rows and 5 columns, with 3 mines.');
  await game.send('2\r', 'Flag row 1 column 3.');
  await game.send('\r', 'Unflag row 1 column 3.');
  await game.send('/row 2\r', /Row 2: a 1 at 1/);
  expect(game.screen()).not.toMatch(/[#|]/);
});
