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
import { type Sitting, openSitting } from './sitting.js';
import { pageTitle } from './title.js';

type ClassSetup = FullSetup & { readonly rounds: number };

function pickPupil(app: App, sitting: Sitting, rounds: number): Promise<boolean> {
  const text = hangmanClassText[app.language()];
  const hasPlayed = (id: string): boolean => sitting.roundsOf(id) >= rounds;
  return pickPlayer(app, {
    title: pageTitle(app, text.whoseTurn),
    intro: [text.turnIntro(rounds), ...(app.ui.kind === 'line' ? [text.lineEnd] : [])].join(' '),
    detailOf: ({ id }) => (hasPlayed(id) ? text.hasPlayed : undefined),
    initial: ({ id }) => !hasPlayed(id),
    back: text.endClass,
  });
}

/** It begins with the round of this list that the pupil left unfinished, if there is one and they want it. */
async function playTurn(app: App, sitting: Sitting, options: ClassSetup): Promise<void> {
  const { list, rounds } = options;
  if (app.player && sitting.roundsOf() >= rounds)
    app.ui.tell(hangmanClassText[app.language()].secondTurn(app.player.nick), 'warn');
  const saved =
    list &&
    (await offerOldest(app, hangmanGame, ({ variant }) => parseVariant(variant)?.source === list.source));
  let match = saved ?? (await sitting.deal(options));
  while (match && (await sitting.play(match, options))) match = await sitting.deal(options);
}

export async function playClass(app: App, setup: FullSetup): Promise<void> {
  const options = { ...setup, rounds: setup.rounds ?? ROUNDS.usual };
  const sitting = openSitting(app);
  const teacher = app.player;
  try {
    while (await pickPupil(app, sitting, options.rounds)) {
      await playTurn(app, sitting, options);
      const next = app.ui.kind === 'ink' ? hangmanClassText[app.language()].nextPupil : undefined;
      if (sitting.results.length > 0)
        await app.ui.show({ ...rankingPage(app, sitting.results, options.rounds), next });
    }
    app.player = undefined;
    if (sitting.results.length > 0) await showClosing(app, sitting.results, options.rounds);
  } finally {
    app.player = teacher;
  }
}
