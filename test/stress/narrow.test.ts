/** Lines that the random player found running past the edge of a narrow window. */
import { expect, it } from 'vitest';
import { flows } from '../../source/games/hangman/flow/flow.js';
import { registerPlayer } from '../../source/store/players.js';
import { play } from '../support/play.js';

it('cuts a ticker that is too long, and shows that it did', async () => {
  const game = play('', {
    columns: 10,
    rows: 8,
    async activity({ ui }) {
      ui.setTicker(() => '1 luis_7 0 %');
      await ui.show({ title: '', lines: () => [] });
    },
  });
  await game.waitFor('1 luis');
  expect(game.lines().at(-1)).toBe('1 luis_7 …');
});

it("shortens a long name in Ahorcado's panel, and keeps the points", async () => {
  const game = play('', {
    columns: 50,
    rows: 14,
    async activity(app) {
      Object.assign(app, {
        player: registerPlayer(app.folder, 'María Encarnita', null).value,
        isPlayerFixed: true,
      });
      const options = { secret: 'tigre', level: 'hard', music: '0' };
      await (
        await flows.fromCommand({
          context: { ...app, flags: {} },
          files: app.files,
          language: 'es',
          args: [],
          options,
        })
      )(app);
    },
  });
  await game.waitFor('Nivel:');
  expect(game.screen()).toMatch(/Nivel: Difícil +Jugador: María \w*… +Puntos: 0/);
});
