import { classic } from './minesweeper/classic/entry.js';
import { hangman } from './hangman/entry.js';
import { mastermind } from './mastermind/entry.js';
import { mines } from './minesweeper/mines/entry.js';
import type { Entry } from '../arcade/contract.js';
import { wordle } from './wordle/entry.js';

/** Every game, in the order of the menu. */
export const ENTRIES: readonly Entry[] = [classic, mines, wordle, hangman, mastermind];

export function findEntry(name: string): Entry | undefined {
  return ENTRIES.find(({ command }) => command.name === name);
}

export function entryOf(name: string): Entry {
  const entry = findEntry(name);
  if (!entry) throw new Error(`${name} is not in the list of games`);
  return entry;
}

/** The answer of a game's coach to a request. */
export async function askCoach(name: string, request: unknown): Promise<unknown> {
  const coach = await entryOf(name).coach?.();
  return coach?.answer(request as never);
}
