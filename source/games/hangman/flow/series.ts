/** One round after another, until the player leaves. */
import type { App } from '../../../arcade/contract.js';
import { newMatch } from '../../../arcade/matches/open-match.js';
import { playMatch } from '../../../arcade/matches/play-match.js';
import type { OpenMatch } from '../../../arcade/matches/recorder.js';
import type { Finished } from '../../../arcade/records/results.js';
import { sum } from '../../../core/lists.js';
import { parseWord } from '../../../ui/messages/common.js';
import { Quit } from '../../../ui/quit.js';
import { loadHangmanWords } from '../../words/dictionaries.js';
import { dealWord } from '../engine/deal.js';
import { parseSecret } from '../engine/rules.js';
import { hangmanGame } from '../game.js';
import { hangmanPagesText } from '../messages/pages.js';
import { type Puzzle, type Round, earned, startRound } from '../reducer.js';
import { showClosing } from './closing.js';
import { type FullSetup, categoriesOf, completeSetup, pageTitle } from './questions.js';
import { ANY_CATEGORY } from './setup.js';

/** What was wrong is told without quoting it, since the other player may be looking again. */
async function askSecret(app: App): Promise<string | undefined> {
  const text = hangmanPagesText[app.language()];
  const question = {
    title: pageTitle(app, text.twoPlayers),
    intro: text.secretIntro(app.player?.nick),
    label: text.secret,
    masked: true,
  };
  for (let problem: string | undefined; ;) {
    const typed = await app.ui.ask({ ...question, problem });
    if (typed === undefined) return undefined;
    if (parseWord(typed) === 'quit') throw new Quit();
    const secret = parseSecret(typed);
    if (secret.ok) return secret.value;
    problem = text.secretProblems[secret.error];
  }
}

async function nextPuzzle(
  app: App,
  options: FullSetup,
  seen: readonly string[],
): Promise<Puzzle | undefined> {
  const { rules, level, list, category = ANY_CATEGORY } = options;
  if (options.isTwoPlayers) {
    const secret = await askSecret(app);
    return secret === undefined ? undefined : { rules, level, secret, clue: null, source: 'two-players' };
  }
  const categories =
    rules === 'categories'
      ? (await categoriesOf(app, options)).filter(({ id }) => category === ANY_CATEGORY || id === category)
      : [
          {
            id: '',
            name: '',
            words: list?.categories.flatMap(({ words }) => words) ?? (await loadHangmanWords(app.language())),
          },
        ];
  if (options.secret !== undefined && seen.length === 0) {
    const clue = category === ANY_CATEGORY ? null : categories[0].name || null;
    return { rules, level, secret: options.secret, clue, source: 'secret' };
  }
  return { rules, level, ...dealWord(categories, seen, app.nextSeed()), source: list?.source ?? null };
}

/** A resumed round comes first, and the options that it leaves open are asked only if another follows it. */
export async function playSeries(app: App, given: FullSetup, resumed?: OpenMatch<Round>): Promise<void> {
  const results: Finished[] = [];
  const seen: string[] = [];

  async function play(match: OpenMatch<Round>): Promise<boolean> {
    seen.push(match.state.puzzle.secret);
    const { exit } = await playMatch(app, hangmanGame, match, {
      data: undefined,
      onFinish: (result) => results.push(result),
    });
    return exit === 'again';
  }

  const options = resumed ? (await play(resumed)) && (await completeSetup(app, given)) : given;
  while (options) {
    const puzzle = await nextPuzzle(app, options, seen);
    const carried = sum(results.filter(({ player }) => player === (app.player?.id ?? null)).map(earned));
    if (!puzzle || !(await play(newMatch(app, startRound(puzzle, carried), puzzle.source !== null)))) break;
  }
  if (results.length > 0) await showClosing(app, results);
}
