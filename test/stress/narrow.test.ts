/** What the random player found in a small window. */
import { expect, it } from 'vitest';
import { showRanking } from '../../source/arcade/records/records-pages.js';
import { SCREEN_READER } from '../../source/arcade/settings/general.js';
import { flows } from '../../source/games/hangman/flow/flow.js';
import { registerPlayer } from '../../source/store/players.js';
import { play } from '../support/play.js';
import { newFolder } from '../support/program.js';
import { addPlayer, addResult } from '../support/records.js';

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

it.each([false, true])(
  "keeps the last player's own row of a ranking in view; read aloud: %s",
  async (isAloud) => {
    const home = newFolder();
    const players = ['ana', 'bea', 'eva', 'ivo', 'leo', 'zoe'].map((nick) => addPlayer(home, nick));
    players.forEach(({ id }, index) => addResult(home, { player: id, points: 60 - 10 * index }));
    const game = play('', {
      home,
      rows: 7,
      async activity(app) {
        app.player = players.at(-1);
        app.settings.override(SCREEN_READER, isAloud);
        await showRanking(app);
      },
    });
    await game.waitFor('Clasificación');
    expect(game.screen()).toMatch(/ana[^]*zoe/);
    expect(game.screen()).not.toContain('leo');
  },
);
