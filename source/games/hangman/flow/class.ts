/** One pupil after another, with the ranking between their turns. */
import type { App } from '../../../arcade/contract.js';
import { offerOldest } from '../../../arcade/matches/open-match.js';
import { pickPlayer } from '../../../arcade/players/pick-player.js';
import { ROUNDS } from '../engine/rules.js';
import { hangmanGame } from '../game.js';
import { hangmanClassText } from '../messages/class.js';
import { parseVariant } from '../stored.js';
import { rankingPage, showClosing } from './closing.js';
import type { FullSetup } from './questions.js';
import { type Series, createSeries } from './series.js';
import { pageTitle } from './title.js';

type ClassSetup = FullSetup & { readonly rounds: number };

function pickPupil(app: App, series: Series, rounds: number): Promise<boolean> {
  const text = hangmanClassText[app.language()];
  const hasPlayed = (id: string): boolean => series.roundsOf(id) >= rounds;
  return pickPlayer(app, {
    title: pageTitle(app, text.whoseTurn),
    intro: [text.turnIntro(rounds), ...(app.ui.kind === 'line' ? [text.lineEnd] : [])].join(' '),
    detailOf: ({ id }) => (hasPlayed(id) ? text.hasPlayed : undefined),
    initial: ({ id }) => !hasPlayed(id),
    back: text.endClass,
  });
}

/** It begins with the round of this list that the pupil left unfinished, if there is one and they want it. */
async function playTurn(app: App, series: Series, options: ClassSetup): Promise<void> {
  const { list, rounds } = options;
  if (app.player && series.roundsOf() >= rounds)
    app.ui.tell(hangmanClassText[app.language()].secondTurn(app.player.nick), 'warn');
  const saved =
    list &&
    (await offerOldest(app, hangmanGame, ({ variant }) => parseVariant(variant)?.source === list.source));
  await series.playOn(options, saved);
}

export async function playClass(app: App, setup: FullSetup): Promise<void> {
  const options = { ...setup, rounds: setup.rounds ?? ROUNDS.usual };
  const series = createSeries(app);
  const teacher = app.player;
  try {
    while (await pickPupil(app, series, options.rounds)) {
      await playTurn(app, series, options);
      const next = app.ui.kind === 'ink' ? hangmanClassText[app.language()].nextPupil : undefined;
      if (series.results.length > 0)
        await app.ui.show({ ...rankingPage(app, series.results, options.rounds), next });
    }
    app.player = undefined;
    if (series.results.length > 0) await showClosing(app, series.results, options.rounds);
  } finally {
    app.player = teacher;
  }
}
