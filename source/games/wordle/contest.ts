/** Wordle's part in challenges and rounds. */
import type { Contest, Performance, SharedPuzzle } from '../../arcade/contract.js';
import { makeContest } from '../../arcade/matches/contest.js';
import { asStored, packTexts, readTexts } from '../../arcade/matches/contest-rules.js';
import { shareFactsOf } from '../../arcade/matches/share-facts.js';
import { contestText } from '../../arcade/messages/contest.js';
import { DICTIONARIES, DICTIONARY_OF } from '../../core/language.js';
import { sum } from '../../core/lists.js';
import { fail, ok } from '../../core/result.js';
import { fold } from '../../core/text.js';
import { RULES, WORD_LENGTH, isWordleWord, rowsOf } from './engine/rules.js';
import { dailyWord, drawSecret, secretsFor } from './engine/secrets.js';
import { createSeries } from './flow/series.js';
import { wordleGame } from './game.js';
import { wordleText } from './messages/play.js';
import { type WordleState, clueOf, matchOf, outcomeOf, startWordle } from './reducer.js';
import { progressOf, restoreWordle } from './stored.js';
import { spokenMarks } from './views/spoken.js';
import { smallRow } from './views/tiles.js';
import { loadWords } from './words.js';

/** A list stays behind: the secret is always an accepted guess. */
function packPuzzle(state: WordleState): SharedPuzzle {
  const { puzzle, source } = state;
  return packTexts([RULES.indexOf(puzzle.rules) + source.language, puzzle.secret, clueOf(state) ?? '']);
}

export function measure(state: WordleState): Performance {
  const rows = rowsOf(matchOf(state));
  // The best row, in which a letter out of its place is worth half.
  const shares = rows.map(
    ({ marks }) => sum(marks.map((mark) => ({ correct: 1, present: 0.5, absent: 0 })[mark])) / marks.length,
  );
  return {
    status: outcomeOf(state) ?? 'playing',
    share: Math.max(0, ...shares),
    tries: rows.length,
    timeMs: 0,
  };
}

export const contest: Contest = makeContest({
  game: wordleGame,
  ranksBy: 'tries',
  variants: (language) => ['standard', 'hard'].map((rules) => `${rules}/${DICTIONARY_OF[language]}`),
  describeTries: (tries, language) => contestText[language].guesses(tries),
  async deal(variant, seed, language) {
    const parts = variant.split('/');
    const rules = RULES.find((each) => each === parts[0]) ?? 'standard';
    const source = { language: DICTIONARIES.find((each) => each === parts[1]) ?? DICTIONARY_OF[language] };
    return startWordle(
      { rules, secret: drawSecret(secretsFor(rules, await loadWords(source)), [], seed) },
      source,
    );
  },
  packPuzzle,
  readPuzzle(puzzle) {
    const [kind = '', secret, clue] = readTexts(puzzle);
    return restoreWordle(asStored({ rules: RULES[Number(kind[0])], language: kind.slice(1), secret, clue }));
  },
  packPlay: ({ moves }) => packTexts(moves),
  readPlay(puzzle, play) {
    const state = restoreWordle({ ...progressOf(puzzle), moves: readTexts(play) });
    if (!state) return undefined;
    const rows = rowsOf(matchOf(state));
    return {
      performance: measure(state),
      rows: (look) =>
        rows.map((row) =>
          look.screenReader ? `${row.guess}: ${spokenMarks(row, look.language)}` : smallRow(look, row, 0),
        ),
    };
  },
  measure,
  async dailyKind({ puzzle, source: { language } }, day) {
    const word = dailyWord(day, (await loadWords({ language })).schedule);
    return puzzle.rules !== 'classic' && fold(word) === fold(puzzle.secret) ? language : undefined;
  },
  async stage(app, match) {
    const dictionary = (await loadWords(match.state.source)).guesses;
    return {
      game: wordleGame,
      state: { ...match.state, day: match.origin.daily ?? undefined, dictionary },
      data: { series: createSeries(app), shareFacts: shareFactsOf(match, app.clock) },
    };
  },
  setter: {
    asks: (language) => wordleText[language].setWord,
    holdsClue: true,
    make(typed, clue, language) {
      const secret = typed.trim().toLowerCase().normalize('NFC');
      if (!isWordleWord(secret, WORD_LENGTH)) return fail(wordleText[language].badSetWord);
      // An English keyboard on the screen has no ñ.
      const dictionary = secret.includes('ñ') ? 'es' : DICTIONARY_OF[language];
      const source = { language: dictionary, clues: { [fold(secret)]: clue } };
      return ok(packPuzzle(startWordle({ rules: 'standard', secret }, source)));
    },
  },
});
