import { expect, it } from 'vitest';
import { play } from '../support/play.js';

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
