import { expect, it } from 'vitest';
import { historyPage } from '../../../source/arcade/records/records-pages.js';
import { foldRestarts } from '../../../source/arcade/records/restarts.js';
import { summarize } from '../../../source/store/results.js';
import { play } from '../../support/play.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFolder } from '../../support/program.js';
import { addResult, makeResult } from '../../support/records.js';

const RESTART = {
  game: 'mines',
  variant: 'expert/safe',
  outcome: 'lost',
  gaveUp: true,
  elapsedMs: 2000,
} as const;

it.each([
  [{}, [3]],
  [{ elapsedMs: 10_000 }, [1, 1, 1]],
  [{ gaveUp: undefined }, [1, 1, 1]],
  [{ variant: 'beginner/safe' }, [1, 1, 1]],
  [{ player: 'ana' }, [1, 1, 1]],
  [{ endedAt: 0 }, [1, 1, 1]],
])('folds two restarts around one with %o into rows of %o', (other, rows) => {
  const results = [RESTART, { ...RESTART, ...other }, RESTART].map((each) => summarize(makeResult(each)));
  expect(foldRestarts(results).map(({ length }) => length)).toEqual(rows);
});

it('gives them one row, which opens, while a pipe, JSON and CSV keep each', async () => {
  const home = newFolder();
  for (const fields of [{}, RESTART, RESTART, RESTART]) addResult(home, fields);
  expect(outputOf('history', { home }).match(/abandonada/g)).toHaveLength(3);
  await play('history', { home }).waitFor('3 reinicios');
  expect(jsonOf('history', { home })).toHaveLength(4);
  expect(outputOf('history --csv', { home }).match(/abandonada/g)).toHaveLength(3);
  const game = play('', { home, activity: historyPage });
  await game.waitFor('3 reinicios');
  await game.send('\r', /(abandonada[^]*){3}/);
});
