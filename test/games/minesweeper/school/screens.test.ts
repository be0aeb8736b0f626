import { expect, it } from 'vitest';
import { KEY, click } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { newFile } from '../../../support/program.js';

it('a lesson is played by mouse and by keys, and is then marked as done', async () => {
  const game = play('learn 1-1 --lang en');
  await game.waitFor('Step 1 of 3');
  const labels = game.lines().findIndex((line) => /1 +2 +3 +4 +5/.test(line));
  const x = game.lines()[labels].indexOf('3');
  const y = game.lines().findIndex((line) => /^ +3 /.test(line));
  await game.send(click(x, y, 'right'), /There is no mine there[^]*No harm done/);
  await game.send(click(x, y), 'Well done!');
  await game.clickOn('Enter continue', 'Step 2 of 3');
  await game.send(`${KEY.right}${KEY.right} `, 'Well done!');
  await game.clickOn('Enter continue', 'Step 3 of 3');
  await game.send(`${KEY.right.repeat(3)} `, 'Lesson finished!');
  await game.send(KEY.escape, /The 1-1 +✓ done/);
});

it.each([
  [80, 24],
  [120, 40],
  [48, 30],
])('nothing moves between the boards and the texts of a lesson at %i×%i', async (columns, rows) => {
  const game = play('learn 1-1 --lang en', { columns, rows });
  const placeOf = (pattern: RegExp) =>
    game.lines().flatMap((line, y) => (pattern.test(line) ? [line.search(pattern), y] : []));
  const layout = () => [/1 +2 +3 +4 +5/, /5(?<=1 +2 +3 +4 +5)/, /Step \d/].map(placeOf);
  await game.waitFor('Step 1 of 3');
  const first = layout();
  await game.send('!', 'Safe: 1-1');
  expect(layout()).toEqual(first);
  await game.send(`${KEY.down}${KEY.down}${KEY.right}${KEY.right} `, 'Well done!');
  expect(layout()).toEqual(first);
  await game.send(KEY.enter, 'Step 2 of 3');
  expect(layout()).toEqual(first);
  expect(first.flat()).toHaveLength(6);
});

it('a loss leads to its drill, whose reason is told link by link', async () => {
  const game = play(`mines --board ${newFile('.*.*.\n.....\n.....\n')} --lang en`);
  await game.waitFor('Esc');
  await game.send(`${KEY.down} `, '━━━━─');
  await game.send(`${KEY.up}${KEY.up}${KEY.left} `, 't drill');
  await game.send('t', 'where you lost');
  await game.send('!!', /Here is the solution[^]*tomorrow/);
  await game.send('e', '1-2-1 pattern (1/3)');
});

it('the hint of the chord lesson leads to the chord', async () => {
  const game = play('learn chords');
  await game.send('!', 'Abre el número');
  await game.send(' ', 'Eso es un acorde');
});
