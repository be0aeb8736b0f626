/** The name that a guest puts on their challenges, so that a friend knows whose they are. */
import { fail, ok } from '../../core/result.js';
import { checkNick } from '../../store/player.js';
import type { App } from '../contract.js';
import { askUntilValid } from '../menu/action-menu.js';
import { playersText } from '../messages/players.js';
import { noteSetting } from '../settings/setting.js';
import { challengeText } from './messages.js';

const SIGNATURE = noteSetting('challenge.name');

export function signatureOf({ settings }: Pick<App, 'settings'>): string | undefined {
  const nick = checkNick(settings.get(SIGNATURE));
  return nick.ok ? nick.value : undefined;
}

export function signLabel(app: App): string {
  const text = challengeText[app.language()];
  return signatureOf(app) ? text.changeName : text.sign;
}

export async function askSignature(app: App): Promise<void> {
  const text = challengeText[app.language()];
  const { nickRule, problems } = playersText[app.language()];
  const question = { title: text.title, intro: `${text.signIntro} ${nickRule}`, label: text.yourName };
  const name = await askUntilValid(app, question, (typed) => {
    if (typed.trim() === '') return ok('');
    const nick = checkNick(typed);
    return nick.ok ? nick : fail(problems[nick.error]);
  });
  if (name !== undefined) app.settings.set(SIGNATURE, name);
}
