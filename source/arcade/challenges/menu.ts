/** The ways into challenges from the menus. The rest is loaded as one is taken. */
import type { App } from '../contract.js';
import { Leave } from '../leave.js';
import type { Item } from '../menu/action-menu.js';
import { holdsCode } from './code.js';
import { challengeText } from './messages.js';
import { type Invitation, readInvitation } from './read.js';

/** A game that is paused under the menu stays saved. */
async function leaveFor(invitation: Invitation): Promise<never> {
  throw new Leave((await import('./accept.js')).accept(invitation));
}

async function askForCode(app: App): Promise<void> {
  const text = challengeText[app.language()];
  const question = { title: text.paste, intro: text.pasteIntro, label: text.code, isLong: true };
  let problem: string | undefined;
  // Line mode gets a wrapped code a line at a time.
  for (let begun = ''; ;) {
    const typed = await app.ui.ask({ ...question, problem });
    if (!typed?.trim()) return;
    const message = holdsCode(typed) ? typed : `${begun} ${typed}`;
    const read = await readInvitation(app, message);
    if (read.ok) return leaveFor(read.value);
    begun = read.error === 'cut' ? message : '';
    problem = text.problems[read.error];
  }
}

async function showScores(app: App): Promise<void> {
  const [{ scores }, { scoreLines }] = await Promise.all([import('./score.js'), import('./views.js')]);
  const all = await scores(app);
  const title = challengeText[app.language()].scores;
  await app.ui.show({ title, aside: app.player?.nick, lines: (width) => scoreLines(all, app.look(), width) });
}

/** Playing one leaves the menu, by throwing `Leave`. */
export function challengeItems(app: App): Item[] {
  const text = challengeText[app.language()];
  return [
    { label: text.paste, about: text.pasteAbout, value: () => askForCode(app) },
    {
      label: text.set,
      about: text.setAbout,
      value: async () => (await import('./set.js')).chooseAndSet(app),
    },
    { label: text.scores, about: text.scoresAbout, value: () => showScores(app) },
  ];
}

/** A menu's `pasted`: a message with a code opens its challenge. */
export function pastedChallenge(app: App, message: string): Item['value'] | undefined {
  if (!holdsCode(message)) return undefined;
  return async () => {
    const read = await readInvitation(app, message);
    return read.ok
      ? leaveFor(read.value)
      : app.ui.tell(challengeText[app.language()].problems[read.error], 'bad');
  };
}
