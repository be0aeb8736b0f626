/** Minesweeper's part of the progress page: the ladder, the advice, and the ways to act on them. */
import type { Activity, App, Prospect } from '../../../arcade/contract.js';
import type { Item } from '../../../arcade/menu/action-menu.js';
import { loadFigures } from '../../../arcade/records/figures.js';
import { loadRecords, resultsOf } from '../../../arcade/records/load.js';
import { timedWins } from '../../../arcade/records/rankings.js';
import { actOnResult } from '../../../arcade/records/result-actions.js';
import { eachOf } from '../../../core/task.js';
import { readResult } from '../../../store/matches.js';
import { listAttempts } from '../../../store/practice.js';
import type { Figures, Summary } from '../../../store/results.js';
import { minesLabels } from '../board/labels.js';
import { DEAL, usualLogic } from '../board/settings.js';
import { LEVELS, type Level, dealOf } from '../constants.js';
import { clickTotal } from '../engine/buttons.js';
import { patternText } from '../explain/messages/patterns.js';
import type { Pattern } from '../explain/patterns/step.js';
import { type Advice, type Evidence, adviceFrom } from '../records/advice.js';
import { climbOf, nextRung } from '../records/ladder.js';
import { ladderText } from '../records/progress-messages.js';
import { adviceSentence, ladderLines, standingSentence } from '../records/progress-view.js';
import { drillsIn, ratingOf } from '../school/engine/mastery.js';
import { bestSprintIn } from '../school/engine/sprint.js';
import { type Study, parseMeetings } from '../school/engine/study.js';
import { GAME, isNewcomer } from '../school/flow/newcomer.js';
import { openOwnGames } from '../school/flow/own-games.js';
import { schoolLabels } from '../school/messages/entry.js';

/** The advice rests on this many of the latest games. The page's help gives the number. */
const ADVISED_GAMES = 20;

function evidenceOf(game: Summary, { mistakes, met }: Study, figures: Figures | undefined): Evidence {
  const fatal = mistakes.find(({ cause, move }) => cause === 'risk' && move === game.moveCount - 1);
  const isWon = game.outcome === 'won';
  return {
    id: game.id,
    missed: isWon ? undefined : fatal?.pattern,
    moves: parseMeetings(met).flatMap(({ pattern, isRight, ms }) =>
      isRight && ms !== null ? { pattern, ms } : [],
    ),
    extraClicks: isWon && figures ? clickTotal(figures.clicks) - figures.work : undefined,
  };
}

/** Newest first. If the player stops the study, it is of those that have been studied. */
async function latestEvidence(app: App): Promise<Evidence[]> {
  const own = openOwnGames(app, app.player?.id ?? null);
  const latest = own.playedOut(ADVISED_GAMES);
  const waiting = latest.filter((game) => !own.studyOf(game));
  try {
    if (waiting.length > 0) {
      const { studyGames } = await import('../school/answers.js');
      const task = eachOf(waiting, (game) => {
        const result = readResult(app.folder, game.id);
        if (result) own.keep(game, studyGames([result])[0]);
      });
      await app.ui.work(ladderText[app.language()].studying, task);
    }
  } finally {
    own.close();
  }
  const figures = await loadFigures(app, latest);
  return latest.flatMap((game, index) => {
    const study = own.studyOf(game);
    return study ? evidenceOf(game, study, figures[index]) : [];
  });
}

function playLevel(level: Level): Activity {
  return async (app) => {
    const { dealt, rounds } = await import('./rounds.js');
    const deal = dealOf(app.settings.get(DEAL), usualLogic(app.settings), level);
    return rounds(app, dealt(app, { shape: LEVELS[level], deal }));
  };
}

function train(pattern?: Pattern): Activity {
  return async (app) => (await import('../school/flow/drills.js')).train(app, pattern);
}

const learn: Activity = async (app) =>
  (await import('../school/flow/lessons.js')).firstLesson(app, (await import('./rounds.js')).playBeginner);

const sprint: Activity = async (app) => (await import('../school/flow/sprint.js')).sprint(app);

type Start = (activity: Activity) => never;

/** What acts on the advice. Nothing where that is just to play. */
function adviceItem(app: App, advice: Advice, start: Start): Item | undefined {
  const language = app.language();
  const text = ladderText[language];
  if (advice.kind === 'play')
    return isNewcomer(app) ? { label: text.learn, value: () => start(learn) } : undefined;
  if (advice.kind === 'clicks')
    return { label: text.review, value: () => actOnResult(app, 'review', advice.worstId) };
  const name = patternText[language][advice.pattern].name.toLowerCase();
  return { label: text.drill(name), value: () => start(train(advice.pattern)) };
}

function practiceItems(app: App, start: Start): Item[] {
  const language = app.language();
  const text = ladderText[language];
  const attempts = listAttempts(app.folder, GAME, app.player?.id ?? null);
  const [best, drills] = [bestSprintIn(attempts), drillsIn(attempts)];
  return [
    {
      label: schoolLabels.sprint.title[language],
      detail: best === undefined ? undefined : text.sprintBest(best),
      about: `${schoolLabels.sprint.summary[language]}.`,
      value: () => start(sprint),
    },
    {
      label: text.patterns,
      detail: drills.length > 0 ? text.rating(ratingOf(drills)) : undefined,
      about: text.about.patterns,
      async value() {
        if (await (await import('../school/flow/progress.js')).showPatterns(app)) start(train());
      },
    },
  ];
}

export async function prospectOf(app: App, start: Start): Promise<Prospect> {
  const language = app.language();
  const text = ladderText[language];
  const climb = climbOf(timedWins(resultsOf(loadRecords(app.folder, GAME), app.player)));
  const next = nextRung(climb);
  const advice = adviceFrom(await latestEvidence(app), next);
  const advised = adviceItem(app, advice, start);
  const level = next?.level ?? 'expert';
  const play: Item = {
    label: text.play(minesLabels.levels[level][language]),
    about: text.about.play,
    value: () => start(playLevel(level)),
  };
  return {
    picture: (width) => ladderLines(app.look(), climb, width),
    sentences: [standingSentence(climb, language), adviceSentence(advice, language)],
    help: text.help,
    choices: [
      ...(advised ? [{ ...advised, about: text.about.advice }] : []),
      play,
      ...practiceItems(app, start),
    ],
  };
}
