/** Ahorcado's part in challenges and rounds. */
import type { Contest, Performance, SharedPuzzle } from '../../arcade/contract.js';
import { makeContest } from '../../arcade/matches/contest.js';
import { asStored, packTexts, readTexts } from '../../arcade/matches/contest-rules.js';
import { contestText } from '../../arcade/messages/contest.js';
import { DICTIONARY_OF } from '../../core/language.js';
import { fail, ok } from '../../core/result.js';
import { wrap } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import { loadCategories, loadHangmanWords } from '../words/dictionaries.js';
import { hangmanGame } from './game.js';
import { hangmanPagesText } from './messages/pages.js';
import {
  HINT_MARK,
  type Round,
  isRight,
  missesOf,
  outcomeOf,
  secretOf,
  shownCharacters,
  startRound,
  writtenOf,
} from './reducer.js';
import { LEVELS, RULES, dealWord, lettersOf, parseSecret, spellingOf } from './rules.js';
import { parseVariant, progressOf, restoreRound } from './stored.js';

const USUAL = { rules: 'categories', level: 'normal' } as const;

/** Every shared word is one that was given, so that ñ is offered in any language and its key tells nothing. */
const SOURCE = 'secret';

const ROW_COLUMNS = 22;

function packPuzzle({ puzzle }: Round): SharedPuzzle {
  const kind = `${RULES.indexOf(puzzle.rules)}${LEVELS.indexOf(puzzle.level)}`;
  return packTexts([kind, writtenOf(puzzle), puzzle.clue ?? '', puzzle.definition ?? '']);
}

export function measure(round: Round): Performance {
  const found = lettersOf(shownCharacters(round).join('')).length;
  const share = found / lettersOf(round.puzzle.secret).length;
  return { status: outcomeOf(round) ?? 'playing', share, tries: missesOf(round), timeMs: 0 };
}

/** The guesses in order. A miss has a minus before it, which needs no colour. */
function guessRows({ puzzle, moves }: Round, look: Look): string[] {
  const guesses = moves.map((move) => {
    const guess = lettersOf(move);
    if (look.screenReader)
      return isRight(puzzle, move) ? guess : hangmanPagesText[look.language].missed(guess);
    if (move.startsWith(HINT_MARK)) return tint(look, 'accent', move);
    return isRight(puzzle, move) ? tint(look, 'good', guess) : tint(look, 'bad', `-${guess}`);
  });
  return look.screenReader ? [guesses.join(', ')] : wrap(guesses.join(' '), ROW_COLUMNS);
}

export const contest: Contest = makeContest({
  game: hangmanGame,
  ranksBy: 'tries',
  variants: () => [
    'categories/normal',
    'categories/hard',
    'dictionary/easy',
    'dictionary/normal',
    'dictionary/hard',
  ],
  describeTries: (tries, language) => contestText[language].misses(tries),
  async deal(variant, seed, language) {
    const { rules, level } = parseVariant(variant) ?? USUAL;
    const dictionary = DICTIONARY_OF[language];
    const categories =
      rules === 'categories'
        ? await loadCategories(dictionary)
        : [{ id: '', name: '', words: await loadHangmanWords(dictionary) }];
    const { secret, clue } = dealWord(categories, [], seed);
    return startRound({ rules, level, ...secretOf(secret), clue, source: SOURCE });
  },
  variantOf: ({ puzzle }) => `${puzzle.rules}/${puzzle.level}`,
  packPuzzle,
  readPuzzle(puzzle) {
    const [kind = '', written = '', clue, definition] = readTexts(puzzle);
    const [rules, level] = [RULES[Number(kind[0])], LEVELS[Number(kind[1])]];
    return restoreRound(
      asStored({ rules, level, secret: written, written, clue: clue || null, definition, source: SOURCE }),
    );
  },
  packPlay: ({ moves }) => packTexts(moves),
  readPlay(puzzle, play) {
    const round = restoreRound({ ...progressOf(puzzle), moves: readTexts(play) });
    return round && { performance: measure(round), rows: (look) => guessRows(round, look) };
  },
  measure,
  stage: async (_app, { state }) => ({
    game: hangmanGame,
    state,
    data: { isClass: false, isRepeat: false },
  }),
  setter: {
    asks: (language) => hangmanPagesText[language].setWord,
    holdsClue: true,
    make(typed, definition, language) {
      const secret = parseSecret(typed);
      if (!secret.ok) return fail(hangmanPagesText[language].secretProblems[secret.error]);
      const puzzle = { ...USUAL, ...secretOf(spellingOf(typed)), clue: null, definition };
      return ok(packPuzzle(startRound({ ...puzzle, source: SOURCE })));
    },
  },
});
