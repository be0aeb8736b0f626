/** Challenges made without playing, and players who take them up in this process. */
import { expect } from 'vitest';
import { type Challenge, gameMark, makeCode } from '../../../source/arcade/challenges/code.js';
import { GAMES } from '../../../source/games/list.js';
import type { Layout } from '../../../source/games/minesweeper/buscaminas.js';
import { playAll } from '../../../source/games/minesweeper/mines/reducer/play.js';
import { givenPuzzle, startMines } from '../../../source/games/minesweeper/mines/reducer/state.js';
import { progressOf } from '../../../source/games/minesweeper/mines/stored.js';
import { play } from '../../support/play.js';
import { testClock } from '../../support/world.js';

export const DAY = '2026-03-10';
export const NOON = new Date(2026, 2, 10, 12).getTime();
export const READER = { games: GAMES, clock: testClock(NOON), limits: undefined };

export const contestOf = (game: string) => GAMES.find(({ command }) => command.name === game)!.contest!();

export const codeOf = (game: string, fields: Partial<Challenge>) =>
  makeCode({ game: gameMark(game), name: 'ana', tag: 'abcdef', isAssisted: false, ...fields } as Challenge)!;

/** Ana's challenge on a word or a code. Without moves, she has set it. */
export async function wordCode(game: string, secret: string, moves?: string[], fields = {}) {
  const made = (await contestOf(game)).setter!.make(secret, undefined, 'es');
  const play = moves && new TextEncoder().encode(moves.join('\n'));
  return codeOf(game, { puzzle: made.ok ? made.value : expect.unreachable(), play, ...fields });
}

/** A win at a cell a second, and its moves as they are typed. */
export function winOn(layout: Layout) {
  let state = startMines(givenPuzzle(layout));
  const lines: string[] = [];
  const cells = layout.mines.flatMap((cells, row) =>
    cells.flatMap((isMine, column) => (isMine ? [] : { row, column })),
  );
  for (const { row, column } of [layout.start ?? cells[0], ...cells]) {
    if (state.field.board[row][column] !== '#') continue;
    state = playAll(state, [{ row, column, kind: 'reveal' }], 1000 * lines.length);
    lines.push(`${row + 1} ${column + 1}`);
  }
  return { lines, progress: progressOf(state, 1000 * lines.length) };
}

export async function minesCode(layout: Layout, fields = {}) {
  return codeOf('mines', { ...(await contestOf('mines')).pack(winOn(layout).progress), ...fields });
}

export const codeIn = (text: string) => text.match(/bc1-\w+/g)!.at(-1)!;

/** What a command prints in line mode, once it has ended. */
export async function printed(home: string, args: string[], lines: string[] = [], date = NOON) {
  const player = play([...args, '--plain', '--no-color'], { home, date });
  await player.send(lines.map((line) => `${line}\n`).join(''));
  await player.exited;
  return player.output();
}
