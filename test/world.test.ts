/** One process, several players, each with a world of their own. */
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listSaves } from '../source/store/matches.js';
import { listSummaries } from '../source/store/summaries.js';
import { KEY } from './support/keys.js';
import { expectRestored, play } from './support/play.js';
import { newFolder } from './support/program.js';
import { folderAt } from './support/records.js';

it("plays two people at once, in their own languages and windows, and one's Ctrl+C leaves the other playing", async () => {
  const [anas, bobs] = [newFolder(), newFolder()];
  const ana = play('mines --seed a', { home: anas, columns: 60, rows: 20, env: { TERM: 'linux' } });
  const bob = play('wordle --secret house --lang en', {
    home: bobs,
    columns: 120,
    rows: 40,
    env: { NO_COLOR: '1' },
  });
  await Promise.all([ana.waitFor('Buscaminas'), bob.waitFor('Wordle')]);
  await Promise.all([ana.send(' ', () => readdirSync(anas).includes('saves')), bob.send('mouse\r')]);
  ana.pass(65_000);
  await ana.waitFor('01:05');
  expect([ana.lines().at(-1), bob.lines().at(-1)]).toEqual([
    expect.stringContaining('Esc menú'),
    expect.stringContaining('Esc menu'),
  ]);

  await ana.send(KEY.ctrlC);
  await ana.exited;
  expectRestored(ana);
  const [save] = listSaves(folderAt(anas));
  expect(save.elapsedMs).toBeGreaterThanOrEqual(65_000);

  await bob.send('house\r', 'play again');
  expect(bob.emulator.buffer.active.type).toBe('alternate');
  expect(listSummaries(folderAt(bobs))).toMatchObject([{ game: 'wordle', outcome: 'won', moveCount: 2 }]);
  // Each gets the colours of their own terminal: sixteen, and none.
  expect(ana.output()).toMatch(/[[;]3[1-7][;m]/);
  expect(ana.output()).not.toMatch(/[34]8;[25];/);
  expect(bob.output()).not.toMatch(/\[(?:\d;)*[349][0-8](?:;[\d;]*)?m/);
});

it('offers no file to a player who was handed none', async () => {
  const game = play('menu', { hasFiles: false, rows: 40 });
  await game.choose('Ajustes', 'Teclas');
  expect(game.screen()).not.toMatch(/Importar|Exportar/);
  await expect(play('inspect package.json', { hasFiles: false }).exited).rejects.toMatchObject({
    problem: { code: 'EACCES' },
  });
});
