/** A match as it is saved, and back. */
import * as v from 'valibot';
import { LANGUAGES } from '../../core/language.js';
import type { Progress } from '../../core/match.js';
import { RULES, isWordleWord, playGuess } from './engine/rules.js';
import { type WordleState, matchOf, startWordle } from './reducer.js';

const word = v.pipe(v.string(), v.check(isWordleWord));

const puzzleSchema = v.object({
  rules: v.picklist(RULES),
  secret: word,
  language: v.picklist(LANGUAGES),
  /** A player's own list: its words stay accepted guesses, and the coach's answers, without its file. */
  list: v.optional(v.pipe(v.array(word), v.nonEmpty())),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

export function progressOf({ puzzle, source, day, moves, hints }: WordleState): Progress {
  return {
    puzzle: { ...puzzle, ...source, day },
    moves,
    variant: `${puzzle.rules}/${source.language}`,
    elapsedMs: 0,
    hints,
    undos: 0,
  };
}

/** Nothing if it is not a match that the rules allow. The dictionary has no say: it may have changed. */
export function restoreWordle(progress: Progress): WordleState | undefined {
  const parsed = v.safeParse(puzzleSchema, progress.puzzle, { abortEarly: true });
  if (!parsed.success) return undefined;
  const { rules, secret, language, list, day } = parsed.output;
  let state = { ...startWordle({ rules, secret }, { language, list }, day), hints: progress.hints };
  for (const move of progress.moves) {
    const played = playGuess(matchOf(state), move);
    if (!played.ok) return undefined;
    state = { ...state, moves: played.value.guesses };
  }
  return state;
}
