/** One pupil after another, with the ranking between their turns. */
import type { App } from '../../../arcade/contract.js';
import { ownSaves, restoreSave } from '../../../arcade/matches/open-match.js';
import { homeText } from '../../../arcade/messages/home.js';
import { pickPlayer } from '../../../arcade/players/pick-player.js';
import { ROUNDS } from '../../words/flow/list.js';
import { hangmanGame } from '../game.js';
import { hangmanClassText } from '../messages/class.js';
import { hangmanLabels } from '../messages/entry.js';
import { parseVariant } from '../stored.js';
import { rankingPage, showClosing } from './closing.js';
import type { FullSetup } from './questions.js';
import { type Series, createSeries } from './series.js';
import { pageTitle } from './setup.js';

/** `since` is when the class began. */
type ClassSetup = FullSetup & { readonly rounds: number; readonly since: number };

function pickPupil(app: App, series: Series, rounds: number): Promise<boolean> {
  const text = hangmanClassText[app.language()];
  const hasPlayed = (id: string): boolean => series.roundsOf(id) >= rounds;
  return pickPlayer(app, {
    title: pageTitle(app, text.whoseTurn),
    intro: text.turnIntro(rounds),
    typingHelp: text.lineEnd,
    detailOf: ({ id }) => (hasPlayed(id) ? text.hasPlayed : undefined),
    initial: ({ id }) => !hasPlayed(id),
    back: text.endClass,
  });
}

class TurnEnded extends Error {}

/** A pupil can end their turn, but neither the class nor a round that is going badly. */
async function turnMenu(app: App): Promise<void> {
  const text = hangmanClassText[app.language()];
  const { backToGame, escapeToGame } = homeText[app.language()];
  const endsTurn = await app.ui.choose({
    title: hangmanLabels.title[app.language()],
    aside: app.player?.nick,
    choices: [
      { label: backToGame, value: false },
      { label: text.endTurn, about: text.roundWaits, value: true },
    ],
    back: escapeToGame,
  });
  if (endsTurn) throw new TurnEnded();
}

/** It begins with the round that the pupil left unfinished, if there is one. */
async function playTurn(app: App, series: Series, options: ClassSetup): Promise<void> {
  const { list, rounds } = options;
  if (app.player && series.roundsOf() >= rounds)
    app.ui.tell(hangmanClassText[app.language()].secondTurn(app.player.nick), 'warn');
  const save = ownSaves(app).find(
    ({ game, variant, startedAt }) =>
      game === hangmanGame.name &&
      (list ? parseVariant(variant)?.source === list.source : startedAt >= options.since),
  );
  try {
    await series.playOn(options, save && restoreSave(app, hangmanGame, save));
  } catch (error) {
    if (!(error instanceof TurnEnded)) throw error;
  }
}

export async function playClass(app: App, setup: FullSetup): Promise<void> {
  const options = { ...setup, rounds: setup.rounds ?? ROUNDS.usual, since: app.clock.date() };
  const series = createSeries(app, turnMenu);
  const teacher = app.player;
  try {
    while (await pickPupil(app, series, options.rounds)) {
      await playTurn(app, series, options);
      const next = hangmanClassText[app.language()].nextPupil;
      if (series.results.length > 0)
        await app.ui.show({ ...rankingPage(app, series.results, options.rounds), next });
    }
    app.player = undefined;
    if (series.results.length > 0) await showClosing(app, series.results, options.rounds);
  } finally {
    app.player = teacher;
  }
}
