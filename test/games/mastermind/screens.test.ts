import { expect, it } from 'vitest';
import { KEY, click } from '../../support/keys.js';
import { expectRestored, play } from '../../support/play.js';
import { outputOf } from '../../support/output.js';
import { newFolder } from '../../support/program.js';

it('is won with the mouse, reviewed and shared', async () => {
  const game = play('mastermind --secret 1234');
  await game.waitFor('Pon las fichas');
  const { x, y } = game.find('1▇▖ ▗▇2');
  const clicks = [click(x, y), click(x + 6, y), click(x + 12, y), click(x, y + 2)];
  await game.send(clicks.join(''), /4▇▖ +Intro/);
  await game.clickOn('Intro', 'Has descubierto');
  await game.send(`1${KEY.enter}<`, 'de 1296 a 1');
  await game.send(KEY.escape, 'Intro otra');
  await game.send('=', /Mastermind 4×6 · 1\/10 · [\d-]+ · ganada · práctica\s+●●●●/);
  expect(game.screen()).not.toMatch(/1 +2 +3 +4/);
  await game.send(KEY.escape, 'Intro otra');
  await game.send('n');
  await game.exited;
  expectRestored(game);
});

it('shows the whole of the largest game in a small window, to its loss', async () => {
  const game = play('mastermind --secret 12345670 --colors 10 --tries 20', { columns: 60, rows: 20 });
  await game.waitFor('Pon las fichas');
  await game.send('!', 'Quedan 100.000.000');
  await game.send(`99999999${KEY.enter}`.repeat(20), 'Se acabaron');
  await game.waitFor(/●1 +●2 +●3 +●4 +●5 +●6 +●7 +●0[^]* 20 +●9/);
  await game.clickOn('Intro otra', 'Pon las fichas');
});

it('keeps the secret of a saved game, and shows that of one left unsaved', async () => {
  const home = newFolder();
  const first = play('mastermind --secret 1234 --player ana', { home });
  await first.waitFor('ana · Novato · 0 puntos');
  await first.send(`5566${KEY.enter}3f4`, /3▇▖▼▗▇4/);
  await first.send(KEY.escape);
  await first.choose('Guardar y salir');
  await first.exited;
  expect(first.output()).not.toContain('El código era');

  const second = play('mastermind --player ana', { home });
  await second.waitFor('Descubre el código de colores');
  await second.send('x');
  await second.choose('Jugar');
  await second.choose('Continuar esa partida', /3▇▖▼▗▇4/);
  await second.send(`12${KEY.enter}`, /2\D+3\D+4\D+1\D+2[^]*3 +▗▇3▇▖▼/);
  await second.send(KEY.escape);
  await second.choose('Salir sin guardar', /Mejores puntuaciones[^]*El código era: +1 +2 +3 +4/);
});

it('lets marks be corrected in reverse', async () => {
  const game = play('mastermind --reverse');
  await game.waitFor('Piensa un código');
  await game.send(`31${KEY.enter}`, 'Ningún código da las marcas');
  await game.send(`40${KEY.enter}`, 'Lo tengo');
  expect(game.screen()).toContain('● ● ● ●');
  await game.send(KEY.enter, 'Piensa un código');
});

it('goes back to an earlier row in reverse while a guess waits for its marks', async () => {
  const game = play('mastermind --reverse');
  await game.waitFor('Piensa un código');
  await game.send(`12${KEY.enter}`, /› +2 /);
  await game.send(KEY.up, /› +1 /);
  await game.send(`33${KEY.enter}`, 'Entre negras y blancas');
  await game.send(`40${KEY.enter}`, 'He necesitado 1');
});

it('has the player picked from a list', async () => {
  const home = newFolder();
  for (const nick of ['eva', 'ana']) outputOf(`mastermind --player ${nick} --secret 1234`, { home });
  const game = play('mastermind --daily', { home });
  await game.waitFor(/ana[^]*eva[^]*Registrar[^]*invitado/);
  await game.choose('eva', /reto del.*eva/);
});
