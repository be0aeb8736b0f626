/** A match as it is saved, and back. */
import * as v from 'valibot';
import { DICTIONARIES } from '../../core/language.js';
import type { Progress } from '../../core/match.js';
import { excerpt, fold } from '../../core/text.js';
import { MAX_CLUE_LENGTH } from '../words/formats/word-list.js';
import { RULES, isWordleWord, playGuess } from './engine/rules.js';
import { type Source, type WordleState, clueOf, matchOf, outcomeOf, startWordle } from './reducer.js';

const word = v.pipe(
  v.string(),
  v.check((text) => isWordleWord(text, 'any')),
);
const clue = v.pipe(
  v.string(),
  v.transform((text) => excerpt(text, MAX_CLUE_LENGTH)),
);

const puzzleSchema = v.object({
  rules: v.picklist(RULES),
  secret: word,
  language: v.picklist(DICTIONARIES),
  /** A player's own list: its words stay accepted guesses, and the coach's answers, without its file. */
  list: v.optional(v.pipe(v.array(word), v.nonEmpty())),
  clue: v.optional(clue),
  isGiven: v.optional(v.boolean()),
  turn: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

/** Only a save has all the clues of its list, for the games that follow it. */
const notesSchema = v.object({ clues: v.record(word, clue) });

export function progressOf(state: WordleState): Progress {
  const { puzzle, day, isGiven, turn, moves, hints } = state;
  const { language, list, clues } = state.source;
  return {
    puzzle: { ...puzzle, language, list, clue: clueOf(state), isGiven, turn, day },
    moves,
    variant: `${puzzle.rules}/${language}${turn ? '/class' : ''}`,
    elapsedMs: 0,
    hints,
    undos: 0,
    ...(clues && !outcomeOf(state) && { notes: { clues } }),
  };
}

function cluesOf(notes: unknown, secret: string, own: string | undefined): Source['clues'] {
  if (notes !== undefined) {
    const parsed = v.safeParse(notesSchema, notes, { abortEarly: true });
    if (parsed.success) return parsed.output.clues;
  }
  return own === undefined ? undefined : { [fold(secret)]: own };
}

/** Nothing if it is not a match that the rules allow. The dictionary has no say: it may have changed. */
export function restoreWordle(progress: Progress): WordleState | undefined {
  const parsed = v.safeParse(puzzleSchema, progress.puzzle, { abortEarly: true });
  if (!parsed.success) return undefined;
  const { rules, secret, language, list, clue: own, isGiven, turn, day } = parsed.output;
  const source = { language, list, clues: cluesOf(progress.notes, secret, own) };
  let state = { ...startWordle({ rules, secret }, source, day), isGiven, turn, hints: progress.hints };
  for (const move of progress.moves) {
    const played = playGuess(matchOf(state), move);
    if (!played.ok) return undefined;
    state = { ...state, moves: played.value.guesses };
  }
  return state;
}
