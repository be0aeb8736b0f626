/** Setting a word or a code for someone, from the menu. */
import { ok } from '../../core/result.js';
import type { App, Entry, Setter } from '../contract.js';
import { shareChallenge } from '../matches/share.js';
import { askUntilValid } from '../menu/action-menu.js';
import { challengeText } from './messages.js';
import { readClue, sendSecret, sentLine } from './send.js';

type Settable = { readonly entry: Entry; readonly setter: Setter };

export async function settableGames({ games }: Pick<App, 'games'>): Promise<Settable[]> {
  const contests = await Promise.all(games.map((entry) => entry.contest?.()));
  return contests.flatMap((contest, index) =>
    contest?.setter ? { entry: games[index], setter: contest.setter } : [],
  );
}

/** The secret is not masked: whoever is to guess it is somewhere else, and a slip in it would spoil the game. */
export async function setChallenge(app: App, { entry, setter }: Settable): Promise<void> {
  const language = app.language();
  const text = challengeText[language];
  const title = `${text.title} · ${entry.title[language]}`;
  const secret = await askUntilValid(
    app,
    { title, intro: `${setter.asks(language)}.`, label: text.secret },
    (typed) => {
      // Line mode has no other way back.
      if (typed.trim() === '') return ok(undefined);
      const made = setter.make(typed, undefined, language);
      return made.ok ? ok(typed) : made;
    },
  );
  if (secret === undefined) return;
  const setting = await askUntilValid(
    app,
    { title, intro: text.clueIntro, label: text.clueLabel },
    (typed) => {
      const clue = readClue(typed, language);
      if (!clue.ok) return clue;
      const whole = { entry, setter, secret, clue: clue.value };
      const sent = sendSecret(app, whole);
      return sent.ok ? ok(whole) : sent;
    },
  );
  if (!setting) return;
  await shareChallenge(app, [entry.title[language]], !app.player, async () => {
    const sent = sendSecret(app, setting);
    return sent.ok ? sentLine(sent.value, language) : sent.error;
  });
}

export async function chooseAndSet(app: App): Promise<void> {
  const language = app.language();
  const choices = (await settableGames(app)).map((value) => ({
    label: value.entry.title[language],
    about: `${value.setter.asks(language)}.`,
    value,
  }));
  const chosen = await app.ui.choose({ title: challengeText[language].set, choices });
  if (chosen) await setChallenge(app, chosen);
}
