import { expect, it } from 'vitest';
import { KEY } from '../support/keys.js';
import { play } from '../support/play.js';
import { outputOf } from '../support/output.js';
import { newFolder } from '../support/program.js';

it('takes a long paste into a prompt', async () => {
  const game = play('classic', { columns: 200 });
  await game.waitFor(/fila/i);
  const pasted = 'ab'.repeat(80);
  await game.send(`${pasted}fin`, /abfin|Error/);
  expect(game.screen()).toMatch(/Fila: …?(?:b?a){20,}bfin/);
});

it('keeps the end of a long text in view, also in an indented prompt', async () => {
  const game = play('hangman --secret gato');
  await game.send(`\r${'ab'.repeat(28)}fin`, /Palabra entera: …[ab]+fin/);
});

const paste = (text: string) => `\u001B[200~${text}\u001B[201~`;

it('plays nothing that is pasted on a board, and says so', async () => {
  const home = newFolder();
  const game = play('hangman --secret año', { home });
  await game.waitFor('Esc');
  await game.send(paste('xyz\n'), 'no se puede pegar');
  await game.send('\u001B]11;rgb:1e1e/1e1e/2e2e\u001B\\n\u0303');
  await game.send(`\r${paste('año\n')}`, 'Palabra entera: año');
  await game.send('\r', () => !game.screen().includes('Palabra entera:'));
  expect(game.emulator.modes.bracketedPasteMode).toBe(true);
  await game.send(KEY.ctrlC);
  await game.exited;
  expect(game.emulator.modes.bracketedPasteMode).toBe(false);
  expect(JSON.parse(outputOf('replay --json', { home })).moves).toEqual(['ñ', 'año']);
});

it('takes a paste into a row of letters', async () => {
  const game = play('wordle --secret tigre');
  await game.waitFor('Esc');
  await game.send(`${paste('Tigre\n')}\r`, /¡Has|¡Ganaste/);
});
