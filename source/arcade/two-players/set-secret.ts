/** One player sets a secret while the other looks away. They may check it, and add a clue. */
import { type Result, ok } from '../../core/result.js';
import { fold } from '../../core/text.js';
import { parseWord } from '../../ui/messages/common.js';
import { wrap } from '../../ui/text/layout.js';
import { tint } from '../../ui/text/look.js';
import { Quit } from '../../ui/ui.js';
import { readClue } from '../challenges/send.js';
import type { App } from '../contract.js';
import { askUntilValid } from '../menu/action-menu.js';
import { twoPlayersText } from './messages.js';

/** What a game's secret is, in the player's language. */
export type SecretKind = {
  /** A sentence that says what to type. */
  readonly asks: string;
  readonly label: string;
  /** The problem is a sentence that does not quote the secret, since the other player may be looking again. */
  readonly read: (typed: string) => Result<string, string>;
  /** How the setter is shown it. */
  readonly show: (secret: string, columns: number) => string[];
};

export type SetSecret = { readonly secret: string; readonly clue?: string };

type SecretTurn = {
  readonly title: string;
  readonly kind: SecretKind;
  readonly setter: string;
  readonly guesser: string;
};

/** Nothing if the player backs out. */
export function askSecret(
  app: App,
  { label, read }: Pick<SecretKind, 'label' | 'read'>,
  page: { title: string; intro?: string },
): Promise<string | undefined> {
  return askUntilValid(app, { ...page, label, masked: true }, (typed) => {
    if (parseWord(typed) === 'quit') throw new Quit();
    return read(typed);
  });
}

/** Line mode cannot take back what it has printed or said aloud, so there the secret is typed a second time. */
function check(app: App, { title, kind }: SecretTurn, secret: string): Promise<void> {
  const text = twoPlayersText[app.language()];
  return app.ui.converse({
    async byMenus() {
      const lines = (columns: number): string[] => [
        ...wrap(tint(app.look(), 'dim', text.youTyped), columns),
        '',
        ...kind.show(secret, columns),
      ];
      await app.ui.show({ title, lines, next: text.hide });
    },
    async byPrompts() {
      const again = await askSecret(app, { ...kind, label: text.typeAgain }, { title });
      if (fold(again ?? '') === fold(secret)) app.ui.tell(text.matches, 'good');
      else app.ui.tell(text.differs, 'bad');
    },
  });
}

/** Empty for none; nothing if the player backs out. */
function askClue(app: App, { title, guesser }: SecretTurn): Promise<string | undefined> {
  const text = twoPlayersText[app.language()];
  return askUntilValid(app, { title, intro: text.clueIntro(guesser), label: text.clueLabel }, (typed) => {
    const clue = readClue(typed, app.language());
    return clue.ok ? ok(clue.value ?? '') : clue;
  });
}

/** Nothing if the setter wants to type another. */
async function review(app: App, turn: SecretTurn, secret: string): Promise<SetSecret | undefined> {
  const text = twoPlayersText[app.language()];
  const { title, setter, guesser } = turn;
  for (let clue: string | undefined; ;) {
    const choice = await app.ui.choose({
      title,
      aside: setter,
      intro: clue && text.clueLabel + clue,
      choices: [
        { label: text.ready(guesser), value: 'ready' },
        { label: text.check, about: text.lookAway(guesser), value: 'check' },
        { label: clue ? text.changeClue : text.addClue, value: 'clue' },
        { label: text.retype, value: 'retype' },
      ],
    });
    if (choice === 'ready') return { secret, clue };
    if (choice === 'check') await check(app, turn, secret);
    else if (choice === 'clue') clue = ((await askClue(app, turn)) ?? clue) || undefined;
    else return undefined;
  }
}

/** `news` goes over the question. Nothing if the setter backs out. */
export async function setSecret(app: App, turn: SecretTurn, news?: string): Promise<SetSecret | undefined> {
  const text = twoPlayersText[app.language()];
  const { title, kind, setter, guesser } = turn;
  const intro = [news, `${text.setterTurn(setter, guesser)}\n${kind.asks}\n${text.hidden}`]
    .filter(Boolean)
    .join('\n\n');
  for (;;) {
    const secret = await askSecret(app, kind, { title, intro });
    if (secret === undefined) return undefined;
    const set = await review(app, turn, secret);
    if (set) return set;
  }
}
