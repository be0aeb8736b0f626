/** A visitor's way in: their name, and then the room's page or the class. */
import { fail } from '../../core/result.js';
import { checkNick } from '../../store/player.js';
import { commonText } from '../../ui/messages/common.js';
import { Quit } from '../../ui/ui.js';
import type { Activity, App } from '../contract.js';
import { Leave } from '../leave.js';
import { askUntilValid } from '../menu/action-menu.js';
import { playersText } from '../messages/players.js';
import type { Classroom } from './classroom.js';
import { lobby } from './lobby.js';
import { roomText } from './messages.js';
import type { Member, Newcomer, Room } from './room.js';
import type { Rounds } from './rounds.js';

/** `resumed` is a visitor who has gone back to the program that they had. */
type Admitted = Member | 'resumed' | undefined;

async function typeName(app: App, { claim }: Newcomer): Promise<Admitted> {
  const text = roomText[app.language()];
  const { nickRule, problems } = playersText[app.language()];
  const question = { title: text.title, intro: `${text.welcome} ${nickRule}`, label: text.yourName };
  return askUntilValid<Member | 'resumed'>(app, question, (typed) => {
    const nick = checkNick(typed);
    if (!nick.ok) return fail(problems[nick.error]);
    const claimed = claim(app, nick.value);
    return claimed.ok ? claimed : fail(text.nameProblems[claimed.error]);
  });
}

async function pickName(
  app: App,
  { claim, mayClaim }: Newcomer,
  pupils: readonly string[],
): Promise<Admitted> {
  const text = roomText[app.language()];
  for (;;) {
    const choices = pupils.map((name, index) => ({
      label: name,
      detail: mayClaim(name) ? undefined : text.inUse,
      value: name,
      startsColumn: index > 0 && index === Math.ceil(pupils.length / 2),
    }));
    const name = await app.ui.choose({
      title: text.title,
      intro: text.whoAreYou,
      choices,
      initial: Math.max(0, pupils.findIndex(mayClaim)),
      back: commonText[app.language()].quit,
    });
    const claimed = name === undefined ? undefined : claim(app, name);
    if (!claimed || claimed.ok) return claimed?.value;
    app.ui.tell(text.nameProblems[claimed.error], 'bad');
  }
}

export async function visit(
  app: App,
  newcomer: Newcomer,
  room: Room,
  rounds: Rounds,
  classroom: Classroom | undefined,
): Promise<void> {
  const pupils = classroom?.work.pupils ?? [];
  const member = await (pupils.length > 0 ? pickName(app, newcomer, pupils) : typeName(app, newcomer));
  if (member === 'resumed') return;
  if (!member) throw new Quit();
  const giveUpName = (): never => {
    newcomer.release();
    throw new Leave(() => visit(app, newcomer, room, rounds, classroom));
  };
  const page: Activity = () =>
    classroom ? classroom.pupil(member, giveUpName) : lobby(room, rounds, member);
  Object.assign(app, { player: member.player, isPlayerFixed: true, lobby: page });
  app.settings.reload();
  // Leaving the room's page then leads to the home page, and not out of the room.
  throw new Leave(page);
}
