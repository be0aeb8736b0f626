/** Mastermind's part in challenges and rounds. */
import type { Contest, Performance, SharedPuzzle } from '../../arcade/contract.js';
import { asStored, packTexts, readTexts } from '../../arcade/matches/contest-rules.js';
import { makeContest } from '../../arcade/matches/contest.js';
import { shareFactsOf } from '../../arcade/matches/share-facts.js';
import { contestText } from '../../arcade/messages/contest.js';
import { watchRecord } from '../../arcade/records/track-record.js';
import { createRandom } from '../../core/random.js';
import { fail, ok } from '../../core/result.js';
import { DAILY_KIND } from './engine/limits.js';
import { type Config, DEFAULT_CONFIG, DIGITS, checkConfig, dailyCode, randomCode } from './engine/rules.js';
import { mastermindGame } from './game.js';
import { describeProblem, mastermindText } from './messages/play.js';
import { type MastermindState, type Puzzle, outcomeOf, startMastermind } from './reducer/reducer.js';
import { progressOf, restoreMastermind, variantOf } from './stored.js';
import { inlineCode, markSymbols } from './views/pegs.js';
import { spokenRows } from './views/spoken.js';

/** The palettes of a code that someone sets. They go in steps, so that the last colour need not be in the code. */
const PALETTES = [DEFAULT_CONFIG.colors, 8, 10];

function configOf(variant: string): Config {
  const [size, rule] = variant.split('/');
  const [pegs, colors, tries] = size.split('x').map(Number);
  const config = checkConfig({ pegs, colors, tries, repeats: rule === undefined });
  return config.ok ? config.value : DEFAULT_CONFIG;
}

function packPuzzle({ config: { colors, tries, repeats }, secret }: Puzzle): SharedPuzzle {
  return Uint8Array.of(colors, tries, Number(repeats), ...packTexts([secret]));
}

function measure(state: MastermindState): Performance {
  const { config, rows } = state;
  // The best row, in which a colour out of its place is worth half.
  const share = Math.max(0, ...rows.map(({ marks }) => (marks.black + marks.white / 2) / config.pegs));
  return { status: outcomeOf(state) ?? 'playing', share, tries: rows.length, timeMs: 0 };
}

export const contest: Contest = makeContest({
  game: mastermindGame,
  ranksBy: 'tries',
  variants: () => [variantOf(DEFAULT_CONFIG), '4x6x10/no-repeats', '5x8x12'],
  describeTries: (tries, language) => contestText[language].guesses(tries),
  async deal(variant, seed) {
    const config = configOf(variant);
    return startMastermind({ config, secret: randomCode(config, createRandom(seed)) });
  },
  packPuzzle,
  readPuzzle(puzzle) {
    const [colors, tries, repeats] = puzzle;
    const [secret = ''] = readTexts(puzzle.subarray(3));
    return restoreMastermind(
      asStored({ pegs: secret.length, colors, tries, repeats: repeats === 1, secret }),
    );
  },
  packPlay: ({ moves }) => packTexts(moves),
  readPlay(puzzle, play) {
    const state = restoreMastermind({ ...progressOf(puzzle), moves: readTexts(play) });
    if (!state) return undefined;
    const { rows, config } = state;
    return {
      performance: measure(state),
      rows: (look) =>
        look.screenReader
          ? spokenRows(rows, look.language)
          : rows.map(({ guess, marks }) => `${inlineCode(look, guess)} ${markSymbols(marks, config.pegs)}`),
    };
  },
  measure,
  dailyKind: async ({ config, secret }, day) =>
    variantOf(config) === variantOf(DEFAULT_CONFIG) && secret === dailyCode(day) ? DAILY_KIND : undefined,
  barred: { inRounds: ['mastermind-resign', 'mastermind-follow'] },
  stage: async (app, match) => ({
    game: mastermindGame,
    state: match.state,
    data: { record: watchRecord(app, mastermindGame.name), shareFacts: shareFactsOf(match, app.clock) },
  }),
  setter: {
    asks: (language) => mastermindText[language].setCode,
    holdsClue: false,
    make(typed, _clue, language) {
      const digits = typed.replace(/[\s,]/g, '');
      if (/\D/.test(digits)) return fail(describeProblem({ key: 'notDigits' }, language));
      const colors =
        PALETTES.find((count) => [...digits].every((digit) => DIGITS.indexOf(digit) < count)) ??
        DIGITS.length;
      const config = checkConfig({ ...DEFAULT_CONFIG, pegs: digits.length, colors });
      return config.ok
        ? ok(packPuzzle({ config: config.value, secret: digits }))
        : fail(describeProblem(config.error, language));
    },
  },
});
