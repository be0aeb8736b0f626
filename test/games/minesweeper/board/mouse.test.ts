import { expect, it } from 'vitest';
import { makeCode } from '../../../../source/games/minesweeper/formats/code.js';
import { minesOf } from '../../../support/boards.js';
import { click, drag, hover, press, release } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { outputOf } from '../../../support/output.js';
import { newFolder } from '../../../support/program.js';

const CODE = makeCode({ mines: minesOf('*...*', '.....', '*...*') });
const STEPS = { small: [2, 1], medium: [4, 2], large: [6, 3], huge: [10, 5] };

/** With no colour every state of a tile is in its characters. */
async function open(size: keyof typeof STEPS = 'small') {
  const home = newFolder();
  outputOf(`config set mines.tiles ${size}`, { home });
  const game = play(`mines --board ${CODE} --no-color --ascii --no-animations`, {
    home,
    columns: 100,
    rows: 30,
  });
  await game.waitFor(() => game.emulator.modes.mouseTrackingMode === 'any' && game.screen().includes('#'));
  const origin = game.find('#');
  const [across, down] = STEPS[size];
  const at = (row: number, column: number) =>
    [origin.x + (column - 1) * across, origin.y + (row - 1) * down] as const;
  const board = () =>
    [1, 2, 3]
      .map((row) =>
        [1, 2, 3, 4, 5].map((column) => game.lines()[at(row, column)[1]][at(row, column)[0]]).join(''),
      )
      .join(' ');
  const step = (input: string, wanted: string) => game.send(input, () => board() === wanted);
  return { pass: game.pass, game, at, step };
}

it('flags on the press, shows what is pressed, and opens where the button is released', async () => {
  const { at, step } = await open();
  await step(press(...at(1, 1), 'right'), 'F#### ##### #####');
  await step(release(...at(1, 1), 'right') + press(...at(3, 1)), 'F#### ##### _####');
  await step(drag(...at(3, 2)), 'F#### ##### #_###');
  await step(release(...at(3, 2)), 'F#### ##### #1###');
});

it('never opens a hidden cell with both buttons, and cancels off the board', async () => {
  const { at, step } = await open();
  await step(press(...at(1, 1)) + press(...at(1, 1), 'right'), '__### __### #####');
  await step(release(...at(1, 1), 'right') + release(...at(1, 1)), '##### ##### #####');
  await step(press(...at(3, 5)), '##### ##### ####_');
  await step(drag(0, 1) + release(0, 1) + click(...at(1, 2)), '#1### ##### #####');
});

it('chords with the one-and-a-half click, and with a left click on a number', async () => {
  const { game, at, step } = await open();
  await step(click(...at(1, 2)), '#1### ##### #####');
  const slide = press(...at(1, 1), 'right') + drag(...at(1, 2), 'right') + press(...at(1, 2));
  await step(slide + release(...at(1, 2)) + release(...at(1, 2), 'right'), 'F1.1# 22.2# #1.1#');
  await game.send(click(...at(1, 5), 'right') + click(...at(1, 4)), 'Tablero despejado');
  expect(game.screen()).toMatch(/Clics +5/);
});

it('lets go of a button whose release never came', async () => {
  const { at, step, pass } = await open();
  await step(press(...at(3, 1)), '##### ##### _####');
  await step(hover(...at(2, 2)), '##### ##### #####');
  await step(click(...at(1, 1), 'right'), 'F#### ##### #####');
  // A terminal that reports no motion without a button.
  await step(press(...at(3, 1), 'right'), 'F#### ##### F####');
  pass(1100);
  await step(click(...at(1, 2)), 'F1### ##### F####');
});

it.each(['medium', 'large', 'huge'] as const)(
  'gives every character of a %s tile to its cell',
  async (size) => {
    const { game, at } = await open(size);
    const [across, down] = STEPS[size];
    const [x, y] = at(1, 1);
    await game.send(click(x + across - 1, y + down - 1, 'right'), 'F 3');
    await game.send(click(x, y, 'right'), 'F 4');
    await game.send(click(x + across, y), /\b1#* |# 1 | 1 .*#/);
    expect(game.screen()).not.toContain('Bum');
  },
);

it('starts again with one click on the footer', async () => {
  const { game, at, step } = await open();
  await step(click(...at(1, 2)), '#1### ##### #####');
  await game.clickOn('n nueva', 'Abre cualquier casilla');
  expect(game.screen()).not.toContain('otra vez');
});
