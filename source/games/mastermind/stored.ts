/** A match as it is stored, and back. */
import type { Progress } from '../../core/match.js';
import { type Config, checkConfig, parseCode } from './engine/rules.js';
import {
  type MastermindState,
  type Puzzle,
  RESIGN,
  reduceMastermind,
  startMastermind,
} from './reducer/reducer.js';

export function variantOf({ pegs, colors, tries, repeats }: Config): string {
  return `${pegs}x${colors}x${tries}${repeats ? '' : '/no-repeats'}`;
}

export function progressOf({ config, secret, moves, hints }: MastermindState): Progress {
  return { puzzle: { ...config, secret }, moves, variant: variantOf(config), elapsedMs: 0, hints, undos: 0 };
}

function readPuzzle(stored: unknown): Puzzle | undefined {
  const { pegs, colors, tries, repeats, secret } = Object(stored);
  if (typeof repeats !== 'boolean' || typeof secret !== 'string') return undefined;
  const config = checkConfig({ pegs, colors, tries, repeats });
  if (!config.ok) return undefined;
  const code = parseCode(secret, config.value);
  return code.ok ? { config: config.value, secret: code.value } : undefined;
}

/** Nothing unless the puzzle is a legal one and every move could have been made. */
export function restoreMastermind({ puzzle, moves, hints }: Progress): MastermindState | undefined {
  const read = readPuzzle(puzzle);
  if (!read) return undefined;
  let state = startMastermind(read);
  for (const [made, text] of moves.entries()) {
    state = reduceMastermind(state, text === RESIGN ? { type: 'resign' } : { type: 'typed', text });
    if (state.moves.length === made) return undefined;
  }
  return { ...state, hints };
}
