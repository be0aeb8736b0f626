/** A match as it is stored, and back. */
import { LONGEST_CLUE, type Progress } from '../../core/match.js';
import { excerpt } from '../../core/text.js';
import { type Config, checkConfig, palette, parseCode } from './engine/rules.js';
import {
  EMPTY,
  type MastermindState,
  type Puzzle,
  RESIGN,
  outcomeOf,
  reduceMastermind,
  startMastermind,
} from './reducer/reducer.js';

export function variantOf({ pegs, colors, tries, repeats }: Config): string {
  return `${pegs}x${colors}x${tries}${repeats ? '' : '/no-repeats'}`;
}

/** The row being filled. */
type Notes = Pick<MastermindState, 'draft' | 'held' | 'cursor'>;

export function progressOf(state: MastermindState): Progress {
  const { config, secret, isTwoPlayers, clue, moves, hints, draft, held, cursor } = state;
  const hasDraft = !outcomeOf(state) && draft !== EMPTY.repeat(config.pegs);
  return {
    puzzle: { ...config, secret, ...(isTwoPlayers && { isTwoPlayers }), ...(clue && { clue }) },
    moves,
    variant: variantOf(config),
    elapsedMs: 0,
    hints,
    undos: 0,
    ...(hasDraft && { notes: { draft, held, cursor } satisfies Notes }),
  };
}

/** Notes that make no sense cost only the row being filled. */
function readNotes(stored: unknown, config: Config): Notes | undefined {
  const { draft, held, cursor } = Object(stored);
  if (typeof draft !== 'string' || draft.length !== config.pegs || !Array.isArray(held)) return undefined;
  const pegs = [...draft];
  if (!pegs.every((digit) => digit === EMPTY || palette(config).includes(digit))) return undefined;
  const isCursor = Number.isInteger(cursor) && cursor >= 0 && cursor <= config.pegs;
  return {
    draft,
    held: pegs.map((digit, peg) => digit !== EMPTY && held[peg] === true),
    cursor: isCursor ? cursor : 0,
  };
}

function readPuzzle(stored: unknown): Puzzle | undefined {
  const { pegs, colors, tries, repeats, secret, isTwoPlayers, clue } = Object(stored);
  if (typeof repeats !== 'boolean' || typeof secret !== 'string') return undefined;
  const config = checkConfig({ pegs, colors, tries, repeats });
  if (!config.ok) return undefined;
  const code = parseCode(secret, config.value);
  if (!code.ok) return undefined;
  return {
    config: config.value,
    secret: code.value,
    isTwoPlayers: isTwoPlayers === true,
    clue: typeof clue === 'string' ? excerpt(clue, LONGEST_CLUE) : undefined,
  };
}

/** Nothing unless the puzzle is a legal one and every move could have been made. */
export function restoreMastermind({ puzzle, moves, hints, notes }: Progress): MastermindState | undefined {
  const read = readPuzzle(puzzle);
  if (!read) return undefined;
  let state = startMastermind(read);
  for (const [made, text] of moves.entries()) {
    state = reduceMastermind(state, text === RESIGN ? { type: 'resign' } : { type: 'typed', text });
    if (state.moves.length === made) return undefined;
  }
  return { ...state, ...readNotes(notes, read.config), hints };
}
