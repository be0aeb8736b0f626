/** A round as it is saved, and back. */
import type { Progress } from '../../core/match.js';
import { excerpt, printable } from '../../core/text.js';
import { MAX_CLUE_LENGTH } from '../words/formats/word-list.js';
import { LEVELS_OF, type Level, RULES, type Rules, SECRET_LENGTH, parseListed } from './rules.js';
import {
  HINT_MARK,
  type Puzzle,
  type Round,
  type Source,
  reduceRound,
  secretOf,
  startRound,
} from './reducer.js';

export type Variant = Pick<Puzzle, 'rules' | 'level' | 'source'>;

function isSource(value: unknown): value is Source {
  return typeof value === 'string' && /^(?:secret|two-players|list-[a-z0-9]{1,12})$/.test(value);
}

function checkVariant(rules: unknown, level: unknown, source: unknown): Variant | undefined {
  const isKnown = RULES.includes(rules as Rules) && LEVELS_OF[rules as Rules].includes(level as Level);
  return isKnown && (source === null || isSource(source))
    ? { rules: rules as Rules, level: level as Level, source }
    : undefined;
}

function makeVariant({ rules, level, source }: Variant): string {
  return [rules, level, source].filter(Boolean).join('/');
}

export function parseVariant(variant: string): Variant | undefined {
  const [rules, level, source = null] = variant.split('/');
  return checkVariant(rules, level, source);
}

export function progressOf({ puzzle, moves, hints }: Round): Progress {
  return { puzzle, moves, variant: makeVariant(puzzle), elapsedMs: 0, hints, undos: 0 };
}

function parsePuzzle(stored: unknown): Puzzle | undefined {
  const { secret, written, rules, level, clue, definition, source, list, turn } = Object(stored);
  const variant = checkVariant(rules, level, source);
  const text = parseListed(typeof secret === 'string' ? secret : '');
  const isClue = clue === null || (typeof clue === 'string' && clue.length <= 2 * SECRET_LENGTH.most);
  if (!variant || !text || !isClue) return undefined;
  const isSpelling = typeof written === 'string' && secretOf(written).secret === text;
  return {
    ...variant,
    ...secretOf(isSpelling ? written.normalize('NFC') : text),
    clue: clue && printable(clue),
    ...(typeof definition === 'string' && { definition: excerpt(definition, MAX_CLUE_LENGTH) }),
    ...(Array.isArray(list) && list.every((word) => typeof word === 'string') && { list }),
    ...(Number.isInteger(turn) && turn > 0 && { turn }),
  };
}

/** The round before its first move and after each one; nothing unless the rules allow every move. */
export function restoreSteps({ puzzle: stored, moves }: Progress): Round[] | undefined {
  const puzzle = parsePuzzle(stored);
  if (!puzzle) return undefined;
  const steps = [startRound(puzzle)];
  for (const [index, move] of moves.entries()) {
    const next = reduceRound(
      steps[index],
      move.startsWith(HINT_MARK) ? { type: 'hint' } : { type: 'guess', text: move },
    );
    if (next.moves[index] !== move) return undefined;
    steps.push(next);
  }
  return steps;
}

export function restoreRound(progress: Progress): Round | undefined {
  const round = restoreSteps(progress)?.at(-1);
  return round && { ...round, remark: undefined };
}
