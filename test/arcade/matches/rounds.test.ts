import { describe, expect, it } from 'vitest';
import type { App, Performance, SharedPuzzle } from '../../../source/arcade/contract.js';
import { GAMES } from '../../../source/games/list.js';
import { parseCode } from '../../../source/games/minesweeper/formats/code.js';
import { restoreMines } from '../../../source/games/minesweeper/mines/stored.js';
import { listSaves } from '../../../source/store/matches.js';
import type { Finished } from '../../../source/store/results.js';
import { play } from '../../support/play.js';

const entryOf = (game: string) => GAMES.find(({ command }) => command.name === game)!;
const contestOf = (game: string) => entryOf(game).contest!();

async function setPuzzle(game: string, secret: string) {
  const made = (await contestOf(game)).setter!.make(secret, undefined, 'es');
  return made.ok ? made.value : expect.unreachable();
}

function round(game: string, puzzle: SharedPuzzle, flags = '') {
  const seen = { progress: [] as Performance[], results: [] as Finished[] } as {
    progress: Performance[];
    results: Finished[];
    app: App;
    returned?: Finished;
    error?: unknown;
  };
  const player = play(flags, {
    async activity(app) {
      seen.app = app;
      const terms = {
        isRound: true,
        onProgress: (performance: Performance) => seen.progress.push(performance),
        onResult: (result: Finished) => seen.results.push(result),
      };
      await (await contestOf(game)).play(app, puzzle, terms).then(
        (result) => (seen.returned = result),
        (error) => (seen.error = error),
      );
    },
  });
  return { ...player, seen };
}

describe.each(['mines', 'wordle', 'mastermind', 'hangman'])('%s', (game) => {
  it('deals each variant by its seed', async () => {
    const contest = await contestOf(game);
    for (const variant of contest.variants('es')) {
      const puzzle = await contest.deal(variant, 'a', 'es');
      expect(await contest.deal(variant, 'a', 'es')).toEqual(puzzle);
      expect(await contest.another(puzzle, 'b', 'es')).not.toEqual(puzzle);
      expect(contest.variantOf(puzzle)).toBe(variant);
    }
  });
});

describe.each([
  { game: 'wordle', secret: 'tigre', moves: 'nieve\r'.repeat(6), tries: 6, shown: /tigre|T +I +G/i },
  { game: 'hangman', secret: 'tigre', moves: 'abcdfh', tries: 6, shown: /tigre/i },
  {
    game: 'mastermind',
    secret: '2345',
    moves: 'rr' + '1111\r'.repeat(10),
    tries: 10,
    shown: /2 +3 +4 +5(?! +6)/,
  },
])('a round of $game', ({ game, secret, moves, tries, shown }) => {
  it('has no assists, and keeps its secret when it is lost', async () => {
    const player = round(game, await setPuzzle(game, secret));
    await player.waitFor('· ronda');
    expect(player.screen()).not.toMatch(/práctica|! pista|rendirse/);
    player.pass(5000);
    await player.send(`!${moves}`, 'La solución queda oculta');
    expect(player.output()).not.toMatch(shown);
    expect(player.seen.progress.at(-1)).toMatchObject({ status: 'lost', tries });
    expect(player.seen.progress.at(-1)?.timeMs).toBeGreaterThanOrEqual(5000);
    await player.send('\r');
    await player.exited;
    expect(player.screen()).not.toMatch(shown);
    expect(player.seen.returned).toMatchObject({ outcome: 'lost', hints: 0, chosen: true });
    expect((await entryOf(game).load()).flows.replay(player.seen.returned!)).toBeDefined();
  });

  it('does the same in line mode', async () => {
    const player = round(game, await setPuzzle(game, secret), '--plain');
    const lines =
      game === 'hangman' ? [...moves].join('\n') : moves.replace('rr', '/rendirse\n').replaceAll('\r', '\n');
    await player.send(`/pista\n${lines}\n`);
    await player.exited;
    expect(player.output()).toMatch(/En una ronda no se puede usar \/pista[^]*Se acabaron los intentos/);
    expect(player.output()).not.toMatch(shown);
    expect(player.seen.returned?.moves).toHaveLength(tries);
  });
});

it('lets an interruption through, and leaves a result but no save', async () => {
  const player = round('wordle', await setPuzzle('wordle', 'tigre'));
  await player.waitFor('Intento 1 de 6');
  await player.send('nieve\r', 'Intento 2 de 6');
  const reason = new Error('time');
  player.seen.app.ui.interrupt(reason);
  await player.exited;
  expect(player.seen.error).toBe(reason);
  expect(player.seen.results).toMatchObject([{ gaveUp: true, moves: ['nieve'] }]);
  expect(listSaves(player.seen.app.folder)).toEqual([]);
});

it('charges ten seconds for a mine, and stores a game that can be reviewed', async () => {
  const contest = await contestOf('mines');
  const puzzle = await contest.deal('beginner', 'a', 'es');
  const first = round('mines', puzzle, '--plain');
  await first.send('/salir\n');
  await first.exited;
  expect(first.seen.returned).toBeUndefined();
  const layout = parseCode((first.seen.results[0].puzzle as { board: string }).board);
  const cells = (layout.ok ? layout.value.mines : []).flatMap((row, y) =>
    row.map((isMine, x) => ({ isMine, keys: `:${y + 1} ${x + 1}\r` })),
  );

  const player = round('mines', puzzle);
  await player.waitFor('· ronda');
  expect(player.seen.progress[0].share).toBeGreaterThan(0);
  player.pass(3000);
  await player.send(`pun!or${cells.find(({ isMine }) => isMine)!.keys}`, 'te cuesta 10 segundos');
  expect(player.seen.progress.at(-1)).toMatchObject({ status: 'playing', tries: 1 });
  expect(Math.floor(player.seen.progress.at(-1)!.timeMs / 1000)).toBe(13);
  const left = restoreMines(first.seen.results[0])!.field.board.flat();
  for (const [index, { isMine, keys }] of cells.entries())
    if (!isMine && left[index] === '#') await player.send(keys);
  await player.waitFor(() => player.seen.results.length > 0);
  const [result] = player.seen.results;
  expect(result).toMatchObject({
    outcome: 'won',
    hints: 0,
    undos: 0,
    chosen: true,
    variant: 'beginner/no-guess',
  });
  expect(restoreMines(result)?.field.status).toBe('won');
  expect(result.elapsedMs).toBeGreaterThanOrEqual(13_000);
  expect(contest.pack(result)?.puzzle).toEqual(puzzle);
});
