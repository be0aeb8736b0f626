/** Opening a room and running it, from `serve` or from the menu. */
import { Fault, dataFault, errorCode, usageFault } from '../../core/fault.js';
import type { Language } from '../../core/language.js';
import { excerpt } from '../../core/text.js';
import type { Folder } from '../../store/folder.js';
import type { Player } from '../../store/player.js';
import { findPlayer, registerPlayer } from '../../store/players.js';
import { commonText } from '../../ui/messages/common.js';
import type { DoorOptions, Doors } from '../../world/doors.js';
import type { Hosting } from '../../world/world.js';
import {
  LIST_OPTIONS,
  choiceOption,
  excludes,
  integerOption,
  onlyWith,
  report,
  textOption,
} from '../command-line.js';
import { describeTroubles } from '../context.js';
import type { App, Call, Classwork, Entry } from '../contract.js';
import { usageText } from '../messages/usage.js';
import { run } from '../run.js';
import { orFault } from '../views/faults.js';
import { type Classroom, createClassroom } from './classroom.js';
import { MOST_PLAYERS, MOST_VISITORS, USUAL_VISITORS } from './limits.js';
import { type HostPowers, lobby } from './lobby.js';
import { roomText } from './messages.js';
import { showRoomPage } from './page.js';
import { type Member, type Room, createRoom } from './room.js';
import { type Rounds, createRounds } from './rounds.js';
import type { RoomInvitation, RoomAction } from './view.js';
import { visit } from './visit.js';

const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';
/** The same each time where they are free, so that a link and an SSH line stay good. */
const USUAL_PORTS = { port: 8642, sshPort: 8622 };
const CODE = /^[a-z0-9][a-z0-9-]{3,63}$/i;

type Wanted = {
  readonly address: string;
  readonly port?: number;
  readonly sshPort?: number;
  readonly code?: string;
  readonly most?: number;
  readonly work?: Classwork;
};

type Owner = Pick<App, 'games' | 'clock' | 'language' | 'onExit' | 'openHosting'> & {
  readonly warn: (text: string) => void;
};

type OpenRoom = {
  readonly room: Room;
  readonly rounds: Rounds;
  readonly classroom?: Classroom;
  readonly doors: Doors;
  readonly invitation: RoomInvitation;
  readonly close: () => Promise<void>;
};

function playerNamed(folder: Folder, name: string): Player | undefined {
  const made = findPlayer(folder, name) ?? registerPlayer(folder, name, null);
  return 'ok' in made ? (made.ok ? made.value : undefined) : made;
}

/** A usual port that is taken gives way to a free one. One that was asked for does not. */
async function openDoors(
  hosting: Hosting,
  wanted: Wanted,
  entry: Pick<DoorOptions, 'code' | 'admit'>,
  language: Language,
): Promise<Doors> {
  const { address } = wanted;
  const tryWith = (usual: typeof USUAL_PORTS): Promise<Doors> =>
    hosting.openDoors({
      ...entry,
      address,
      port: wanted.port ?? usual.port,
      sshPort: wanted.sshPort ?? usual.sshPort,
    });
  try {
    return await tryWith(USUAL_PORTS).catch(() => tryWith({ port: 0, sshPort: 0 }));
  } catch (error) {
    if (error instanceof Fault) throw error;
    const { port } = error as { port?: number };
    throw dataFault(roomText[language].cannotListen(excerpt(address), port, errorCode(error)));
  }
}

async function openRoom(owner: Owner, wanted: Wanted): Promise<OpenRoom> {
  const { games, clock, warn } = owner;
  const { work } = wanted;
  const language = owner.language();
  const text = roomText[language];
  const onError = (error: unknown): void => warn(text.visitorFailed(excerpt(String(error), 200)));
  const hosting = await owner.openHosting?.(
    (trouble) => describeTroubles([trouble], language).forEach(warn),
    onError,
  );
  if (!hosting) throw dataFault(text.cannotHost);
  const { folder } = hosting;
  const room = createRoom({
    hosting,
    clock,
    games,
    language,
    most: wanted.most ?? USUAL_VISITORS,
    playerFor(name) {
      if (folder.hasMoreThan('players', MOST_PLAYERS)) return findPlayer(folder, name);
      return work ? work.playerFor(folder, name) : playerNamed(folder, name);
    },
    visit: (app, newcomer): Promise<void> => visit(app, newcomer, room, rounds, classroom),
    onError,
  });
  const rounds = createRounds(room);
  const classroom = work && createClassroom(room, work);
  const code = wanted.code ?? hosting.newCode();
  const doors = await openDoors(hosting, wanted, { code, admit: room.admit }, language).catch((error) => {
    hosting.close();
    throw error;
  });
  function dismissAll(): void {
    rounds.close();
    room.close();
  }
  const forget = owner.onExit(dismissAll);
  const { host, port, sshPort } = doors;
  return {
    room,
    rounds,
    classroom,
    doors,
    invitation: {
      url: `http://${host.includes(':') ? `[${host}]` : host}:${port}/#${code}`,
      ssh: `ssh -p ${sshPort} ${code}@${host}`,
      code,
      isLocal: /^(?:127\.|::1$|localhost$)/.test(host),
    },
    async close() {
      forget();
      dismissAll();
      await doors.close();
      hosting.close();
    },
  };
}

async function visitorsPage(app: App, room: Room): Promise<void> {
  const text = roomText[app.language()];
  for (;;) {
    const visitors = room.members().filter(({ isHost }) => !isHost);
    if (visitors.length === 0) return app.ui.tell(text.noVisitors);
    const choices = visitors.map((member) => ({
      label: member.name,
      detail: member.isHere ? undefined : text.dropped,
      about: member.isHere ? text.aboutRemoving : text.aboutFreeing,
      value: member,
    }));
    const member = await app.ui.choose({ title: `${text.title} · ${text.visitorsTitle}`, choices });
    if (!member) return;
    const question = (member.isHere ? text.removeQuestion : text.freeQuestion)(member.name);
    if (await app.ui.confirm({ title: text.title, question, isRisky: true })) room.remove(member);
  }
}

/** The host's screen, until they close the room. */
async function hostRoom(app: App, wanted: Wanted): Promise<void> {
  const { room, rounds, classroom, invitation, close } = await openRoom(
    { ...app, warn: app.ui.warn },
    wanted,
  );
  const text = (): (typeof roomText)[Language] => roomText[app.language()];
  let own: Member | undefined;

  async function confirmClosing(): Promise<'close' | undefined> {
    const count = room.members().filter(({ isHost, isHere }) => isHere && !isHost).length;
    const isSure =
      count === 0 ||
      (await app.ui.confirm({ title: text().title, question: text().closeQuestion(count), isRisky: true }));
    return isSure ? 'close' : undefined;
  }

  function togglePlaying(member: Member): void {
    member.takesPart = !member.takesPart;
    room.notify();
  }

  async function showInvitation(): Promise<void> {
    const back: RoomAction = { key: 'escape', label: commonText[app.language()].back, run: () => 'close' };
    const copy: RoomAction = {
      key: 'c',
      label: text().copyLink,
      run: () => void (app.copy(invitation.url) && app.ui.tell(text().copied, 'good')),
    };
    while (
      await showRoomPage(app, room, () => ({ invitation, headline: '', rows: [], actions: [copy, back] }))
    );
  }

  const powers: HostPowers = {
    invitation,
    actions: () => [
      { key: 'i', label: text().invite, run: showInvitation },
      { key: 'g', label: text().visitors, run: () => visitorsPage(app, room) },
      ...(own
        ? [
            {
              key: 'm',
              label: own.takesPart ? text().onlyWatch : text().playToo,
              run: () => own && togglePlaying(own),
            },
          ]
        : []),
      { key: 'escape', label: text().closeRoom, run: confirmClosing },
    ],
  };
  // Line mode cannot be called into a round or follow a class, so there the room runs by itself.
  const unattended = async (): Promise<void> => {
    classroom?.beginAtOwnPace();
    const { url, ssh, code } = invitation;
    await app.ui.show({
      title: text().title,
      lines: () => [`${text().link}: ${url}`, `SSH: ${ssh}`, `${text().code}: ${code}`],
    });
    // A script's input may end long before its room should.
    if (!app.ui.hasKeyboard) return new Promise(() => undefined);
    await app.ui.ask({ title: text().title, label: commonText[app.language()].pressEnter(text().closeRoom) });
  };
  async function attended(): Promise<void> {
    if (classroom) return classroom.teacher(app, powers);
    own = room.seatHost(app, app.player?.nick ?? text().host);
    if (!own) throw dataFault(text().nameProblems.notSaved);
    await lobby(room, rounds, own, powers);
  }
  try {
    await app.ui.converse({ byMenus: attended, byPrompts: unattended });
  } finally {
    await close();
  }
}

export async function serve(call: Call): Promise<void> {
  const { context, language } = call;
  const text = roomText[language];
  excludes(call, 'lan', ['listen']);
  const code = textOption(call, 'code');
  if (code !== undefined && !CODE.test(code)) throw usageFault(text.badCode);
  const address = call.options.lan ? EVERY_ADDRESS : (textOption(call, 'listen') ?? LOOPBACK);
  if (address.trim() === '') throw usageFault(usageText[language].missingValue('--listen'));
  const settled = {
    address,
    code,
    port: integerOption(call, 'port', 0, 65535),
    sshPort: integerOption(call, 'sshPort', 0, 65535),
    most: integerOption(call, 'max', 1, MOST_VISITORS),
  };
  const teachable = context.games.filter(({ classes }) => classes);
  const name = choiceOption(
    call,
    'game',
    teachable.flatMap(({ command }) => [command.name, command.alias ?? command.name]),
  );
  onlyWith(call, 'words', ['pupils', 'game', 'rounds', ...LIST_OPTIONS]);
  // Of the games that a class can play, the last takes any word.
  const entry =
    teachable.find(({ command }) => name !== undefined && [command.name, command.alias].includes(name)) ??
    teachable.at(-1);
  const work =
    call.options.words === undefined ? undefined : await (await entry?.classes?.())?.fromCommand(call);
  if (!call.options.json)
    return run(context, async (app) => {
      const checked = work?.checked ? await work.checked(app) : work;
      if (checked || !work) await hostRoom(app, { ...settled, work: checked });
    });
  const { doors, invitation, classroom } = await openRoom(context, { ...settled, work });
  classroom?.beginAtOwnPace();
  report(
    call,
    { url: invitation.url, port: doors.port, sshPort: doors.sshPort, code: invitation.code },
    () => [],
  );
}

/** From the menu: for whom it is, and whether the network may reach it. */
export async function openFromMenu(app: App): Promise<void> {
  const language = app.language();
  const text = roomText[language];
  const title = text.open;
  const classes = app.games.flatMap((entry) =>
    entry.classes
      ? { label: text.forClass(entry.title[language]), about: text.aboutClass, value: entry }
      : [],
  );
  const purpose = await app.ui.choose<Entry | 'friends'>({
    title,
    choices: [{ label: text.forFriends, about: text.aboutFriends, value: 'friends' }, ...classes],
  });
  const work =
    purpose && purpose !== 'friends' ? await (await purpose.classes?.())?.fromMenu(app) : undefined;
  if (purpose !== 'friends' && !work) return;
  const isOpen = await app.ui.confirm({
    title,
    intro: text.networkIntro,
    question: text.networkQuestion,
    yes: text.toNetwork,
    no: text.toThisMachine,
    isRisky: true,
  });
  if (isOpen === undefined) return;
  const address = isOpen ? EVERY_ADDRESS : LOOPBACK;
  const hosted = await orFault(language, () => hostRoom(app, { address, work }));
  if (!hosted.ok) app.ui.tell(hosted.error, 'bad');
}
