import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import type { Finished } from '../../source/arcade/records/results.js';
import { makeBackup } from '../../source/arcade/storage/backup.js';
import { type Backup, RESULT, makeStored, parseStored } from '../../source/arcade/storage/schemas.js';
import { matchName } from '../../source/arcade/views/matches.js';
import { GAMES } from '../../source/games/list.js';
import type { Look } from '../../source/ui/text/look.js';
import { newFile, newFolder, run } from '../support/program.js';
import { folderAt } from '../support/records.js';
import { command, expectPrintable, spoiled } from './support.js';

const LOOK: Look = {
  language: 'es',
  theme: 'dark',
  color: false,
  emphasis: false,
  depth: 256,
  charset: 'unicode',
  animations: false,
  screenReader: false,
};
const EVERY_CELL = [1, 2, 3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => `${row} ${column}`));

/** A line-mode match of each game, played to its end. */
const MATCHES: Record<string, [flags: string, lines: string[]]> = {
  classic: ['--width 4 --height 4 --seed a', EVERY_CELL.flatMap((cell) => cell.split(' '))],
  mines: ['--width 4 --height 4 --mines 5 --deal safe --seed a', ['f 4 4', '/pista', ...EVERY_CELL]],
  wordle: ['--secret tigre', ['perro', 'mundo', 'tigre']],
  hangman: ['--secret piña', ['p', 'z', '/pista', 'piña']],
  mastermind: ['--secret 1234', ['1122', '3456', '1234']],
};

async function browse({ steps, consultation, draw }) {
  for (let step = 0; step <= steps; step++) {
    const verdict = step === steps ? await consultation?.(step)?.answerHere() : undefined;
    for (const room of [undefined, { columns: 30, rows: 10 }])
      expectPrintable(draw(step, room, verdict).join('\n'));
  }
}

let backup: Backup;
beforeAll(() => {
  const home = newFolder();
  for (const [game, [flags, lines]] of Object.entries(MATCHES))
    run(`${game} ${flags} --player ana`, { home, input: lines.join('\n') });
  run('wordle --secret tigre --player ana', { home, input: 'perro\n/salir' });
  backup = {
    ...makeBackup(folderAt(home)),
    settings: { theme: 'light', 'keys.flag': 'x', 'mastermind.pegs': '5' },
  };
});

// A game's `replay` starts with its `restore`, which also opens its saves.
it.each(GAMES.map((entry) => [entry.command.name, entry] as const))(
  'replays a spoiled match of %s to its end, or refuses it',
  async (game, entry) => {
    const { flows } = await entry.load();
    const sound = backup.results.find((result) => result.game === game) as Finished;
    const fields = (['puzzle', 'puzzle', 'moves', 'notes', 'variant', 'hints', 'daily'] as const).map((key) =>
      spoiled(sound[key]).map((value) => ({ ...sound, [key]: value })),
    );
    const verdicts = new Set<boolean>();
    await fc.assert(
      fc.asyncProperty(fc.oneof(...fields), async (stored) => {
        const result = parseStored(makeStored(stored), RESULT);
        if (typeof result === 'string') return;
        expectPrintable(matchName(GAMES, result, 'es'));
        const replay = flows.replay(result);
        verdicts.add(replay !== undefined);
        await replay?.({ look: () => LOOK, ui: { browse } });
      }),
      { numRuns: 300 },
    );
    expect(verdicts).toEqual(new Set([true, false]));
  },
);

it('imports a spoiled export whole or not at all, and every report still reads it', async () => {
  const verdicts = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(spoiled(JSON.parse(makeStored(backup))), async (data) => {
      const home = newFolder();
      const { refused } = await command(home, ['import', newFile(JSON.stringify(data) ?? '')]);
      verdicts.add(refused);
      if (refused) return void expect(makeBackup(folderAt(home))).toMatchObject({ players: [], results: [] });
      for (const report of [
        'history',
        'stats',
        'ranking',
        'ranking --times',
        'players',
        'config',
        'resume --json',
      ])
        expect(await command(home, report.split(' '))).toMatchObject({ refused: false });
    }),
    { numRuns: 60 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});
