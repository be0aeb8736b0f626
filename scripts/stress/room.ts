/** Several random players at once in one room, with its host: they come, drop out, come back, and are all seen out. */
import { join } from 'node:path';
import { createContext } from '../../source/arcade/context.js';
import { homeText } from '../../source/arcade/messages/home.js';
import { roomText } from '../../source/arcade/room/messages.js';
import type { RoomView } from '../../source/arcade/room/view.js';
import { readCommonFlags, runProgram } from '../../source/commands/program.js';
import { LANGUAGES } from '../../source/core/language.js';
import { range } from '../../source/core/lists.js';
import { type Random, createRandom, pick } from '../../source/core/random.js';
import { GAMES } from '../../source/games/list.js';
import type { Menu } from '../../source/ui/ui.js';
import type { Arrival, DoorOptions, Visit } from '../../source/world/doors.js';
import { KEY } from '../../test/support/keys.js';
import { type Files, PUPILS } from './files.js';
import { type Input, chance, noise } from './noise.js';
import {
  BACK,
  PATIENCE,
  ROOMY,
  type Shown,
  createPlayer,
  keyNamed,
  leaveGame,
  moveIn,
  stepsTo,
} from './player.js';
import { localPlayer } from './screens.js';
import { type Keyboard, type Watched, crash, fault, pass, send, until, watch } from './watch.js';

const VISITORS = 5;
const EVENTS_A_ROOM = 2000;
/** A visitor's input queue lets go after every event. */
const TICKS_A_KEY = 1;
const MINUTE_MS = 60_000;

type Person = { keyboard: Keyboard; watched?: Watched };
type Visitor = Person & {
  readonly name: string;
  readonly arrival: Pick<Arrival, 'door' | 'address' | 'token' | 'language'>;
  /** Missing while they are away. */
  visit?: Visit;
  backlog: number;
};

const inAnyLanguage = <Text>(catalogue: Record<string, Text>, of: (text: Text) => string): string[] =>
  Object.values(catalogue).map(of);
const TO_THE_ROOM = [
  ...inAnyLanguage(homeText, (text) => text.backToRoom),
  ...inAnyLanguage(roomText, (text) => text.leaveRound),
];
const NAME_LABELS = inAnyLanguage(roomText, (text) => text.yourName);
const ALL_DONE = inAnyLanguage(roomText, (text) => text.classDone('\n').split('\n')[0]);

const viewOf = ({ watched }: Person): RoomView | undefined =>
  watched?.isDrawn && watched.shown?.kind === 'room' ? watched.shown.page.view() : undefined;

function picking(menu: Menu<unknown>, labels: readonly string[]): Input[] | undefined {
  const index = menu.choices.findIndex(({ label }) => labels.includes(label));
  return index < 0 ? undefined : [stepsTo(menu, index) + KEY.enter];
}

/** What someone would press who only wants to get to the room's page. A pupil gets there by finishing the words. */
function towardsTheRoom(shown: Shown, name: string, isClass: boolean, random: Random): Input[] {
  if (shown.kind === 'room') return [];
  if (shown.kind === 'ask' && NAME_LABELS.includes(shown.question.label))
    return [`${KEY.ctrlU}${name}${shown.question.problem ? random.below(100) : ''}\r`];
  if (shown.kind === 'choose') {
    // Somebody else may have taken their name.
    const free = shown.menu.choices.flatMap(({ label, detail }) =>
      PUPILS.includes(label) && !detail ? label : [],
    );
    return (
      picking(shown.menu, free.includes(name) ? [name] : [...TO_THE_ROOM, ...(name ? free : [])]) ?? BACK
    );
  }
  if (shown.kind !== 'play') return BACK;
  // Where Esc is the key for the menu, the second one closes it again.
  if (!isClass) return chance(random, 50) ? BACK : leaveGame(shown);
  if (shown.session.game.outcome(shown.state)) return [KEY.enter];
  // Ahorcado's prompt for the whole word may be open, and would take every letter.
  return chance(random, 3) ? BACK : moveIn(shown, random, true);
}

/** Half of them come by the page. The others have an SSH key, or nothing but their address. */
function makeVisitor(name: string, index: number, random: Random): Visitor {
  const door = index % 2 === 0 ? 'web' : 'ssh';
  const token = index % 4 === 3 ? undefined : `token-${index}`;
  const visitor: Visitor = {
    name,
    arrival: { door, token, address: `127.0.0.${index + 1}`, language: pick(LANGUAGES, random) },
    backlog: 0,
    keyboard: {
      type: (text) => visitor.visit?.type(Buffer.from(text)),
      resize: (size) => visitor.visit?.resize(size),
    },
  };
  return visitor;
}

/** A page that reloads comes while its old connection is still there. */
function connect(visitor: Visitor, doors: DoorOptions): void {
  if (visitor.arrival.door === 'ssh') visitor.visit?.drop();
  Object.assign(visitor, { visit: undefined, watched: undefined, backlog: 0 });
  let visit: Visit | 'full' | undefined = undefined;
  const isLatest = (): boolean => visit === undefined || visit === visitor.visit;
  visit = doors.admit({
    ...visitor.arrival,
    size: ROOMY,
    variables: {},
    connection: {
      write: () => void (isLatest() && watch.writer && (visitor.watched = watch.writer)),
      backlog: () => visitor.backlog,
      close: () => void (isLatest() && (visitor.visit = undefined)),
    },
  });
  if (visit !== 'full') visitor.visit = visit;
  // They were removed, and now open another browser.
  else Object.assign(visitor.arrival, { token: `${visitor.arrival.token}+` });
}

function disconnect(visitor: Visitor): void {
  visitor.visit?.drop();
  visitor.visit = undefined;
}

type Plan = {
  readonly flags: readonly string[];
  readonly names: readonly string[];
  readonly isClass: boolean;
};

async function stressRoom(
  { flags, names, isClass }: Plan,
  wanted: number,
  random: Random,
  home: string,
  files: Files,
) {
  let doors: DoorOptions | undefined;
  let isOpen = true;
  const host = localPlayer(home, files, (given) => (doors = given));
  const args = ['serve', ...flags, '--lang', pick(LANGUAGES, random)];
  const timers = watch.clock.waiting();
  runProgram(args, createContext(host.world, readCommonFlags(args), GAMES)).then(
    () => (isOpen = false),
    crash,
  );
  if (
    !(await until(
      () => viewOf(host),
      'The room did not open',
      () => host.watched,
    ))
  )
    return;
  const visitors = names.map((name, index) => makeVisitor(name, index, random));
  const players = new Map(
    [host, ...visitors].map((person) => [person as Person, createPlayer(random, files)]),
  );
  const isHere = (person: Person): boolean => (person === host ? isOpen : Boolean((person as Visitor).visit));
  const nameOf = (person: Person): string => (person as Visitor).name;

  async function act(person: Person, inputsFor: (shown: Shown, own: Watched) => Input[]): Promise<void> {
    const isReady = () => !isHere(person) || person.watched?.isDrawn;
    if (!(await until(isReady, 'No screen came', () => person.watched)) || !isHere(person)) return;
    const own = person.watched!;
    await send(inputsFor(own.shown!, own), person.keyboard, own, TICKS_A_KEY);
  }

  const atRandom = (person: Person): Promise<void> =>
    act(person, (shown, own) => {
      // On the room's page there is mostly nothing to do but wait.
      if (shown.kind === 'room' && chance(random, person === host ? 70 : 85))
        return chance(random, 20) ? noise(random, own.space()) : [];
      if (shown.kind !== 'room' && own.turn > PATIENCE + 20) crash('A screen has no way out', own);
      const isLed =
        shown.kind === 'play' ? isClass || own.hasTicker : shown.kind !== 'room' && person !== host;
      if (isLed && chance(random, 50) && own.turn <= PATIENCE)
        return shown.kind === 'play' && !shown.session.game.outcome(shown.state)
          ? moveIn(shown, random, true)
          : towardsTheRoom(shown, nameOf(person), isClass, random);
      return players.get(person)!(shown, shown.kind === 'room' ? 1 : own.turn++, own.space());
    });

  /** Leads them until `hasArrived`, or until they have left. */
  async function lead(person: Person, hasArrived: () => unknown, onPage: (view: RoomView) => Input[]) {
    if (isHere(person)) await act(person, () => [ROOMY]);
    for (let turn = 0; isHere(person) && !hasArrived() && !watch.hasCrashed; turn++) {
      if (turn > PATIENCE) crash('Someone is stuck', person.watched);
      // Whoever waits on the page for others who do not move must see the round's time run out.
      await pass(viewOf(person) && turn > 20 ? 10_000 : 500);
      await act(person, (shown) => {
        if (hasArrived()) return [];
        return shown.kind === 'room'
          ? onPage(shown.page.view())
          : towardsTheRoom(shown, nameOf(person), isClass, random);
      });
    }
  }

  const start = watch.events;
  while (isOpen && !watch.hasCrashed && watch.events - start < wanted) {
    const visitor = pick(visitors, random);
    const roll = random.below(1000);
    if (roll < (visitor.visit ? 5 : 400)) connect(visitor, doors!);
    else if (roll < 15) disconnect(visitor);
    else if (roll < 17) visitor.backlog = Infinity;
    else if (roll < 19) visitor.keyboard.type(KEY.ctrlC);
    // The host never says yes to closing the room before its time.
    else if (roll < 150 && isAskedToClose(host)) await act(host, () => BACK);
    else if (roll < 150 && visitors.some(isHere)) await atRandom(host);
    else await atRandom(visitor);
    const pause = random.below(1000);
    await pass(pause < 1 ? 16 * MINUTE_MS : pause < 10 ? 50_000 : random.below(300));
  }

  // Whatever has happened, everyone can come back, get to the end of the round or of the list, and be seen out.
  const offers = (person: Person, key: string) => viewOf(person)?.actions.some((each) => each.key === key);
  await lead(
    host,
    () => offers(host, 'g'),
    () => BACK,
  );
  if (isClass && isOpen) await act(host, () => keyNamed(offers(host, 'r') ? 'r' : KEY.enter));
  for (const visitor of isOpen ? visitors : []) {
    if (!visitor.visit || visitor.backlog > 0) connect(visitor, doors!);
    const isDone = () => ALL_DONE.some((words) => viewOf(visitor)?.headline.startsWith(words));
    await lead(visitor, isClass ? isDone : () => viewOf(visitor), () => []);
  }
  if (!isClass) {
    await lead(
      host,
      () => offers(host, 'enter'),
      () => [],
    );
    for (const visitor of visitors)
      await lead(
        visitor,
        () => offers(visitor, 'enter'),
        () => [],
      );
    for (const { watched } of visitors.filter(isHere))
      if (watched?.hasTicker) fault("A round's standings outlive it", watched);
  }
  for (let turn = 0; isOpen && !watch.hasCrashed; turn++) {
    if (turn > PATIENCE) crash('The room does not close', host.watched);
    await act(host, (shown) =>
      shown.kind === 'choose' && isAskedToClose(host) ? picking(shown.menu, ['true'])! : BACK,
    );
  }
  host.world.exit();
  await pass(MINUTE_MS);
  await pass(MINUTE_MS);
  if (watch.hasCrashed) return;
  if (visitors.some(isHere)) fault('A visitor is still connected to a room that has closed');
  if (watch.clock.waiting() > timers) fault('A room that has closed has left a timer running');
}

function isAskedToClose({ watched }: Person): boolean {
  const questions = range(VISITORS).flatMap((index) =>
    inAnyLanguage(roomText, (text) => text.closeQuestion(index + 1)),
  );
  return watched?.shown?.kind === 'choose' && questions.includes(watched.shown.menu.intro ?? '');
}

/** Friends and classes take turns. Gives the number of rooms. */
export async function stressRooms(
  wanted: number,
  seed: string,
  folder: string,
  files: Files,
): Promise<number> {
  const random = createRandom(`${seed} rooms`);
  // Ink adds one for each visit, and those who drop out keep theirs. More than this would be a leak.
  process.setMaxListeners(10 * VISITORS);
  // Seeing each one out takes longer than all the rest of a short run.
  const count = wanted < EVENTS_A_ROOM / 4 ? 2 : VISITORS;
  const nicks = ['ana', 'Begoña', 'Íñigo', 'luis_7', 'Zoe'].slice(0, count);
  const words = ['--words', files.lists[0]];
  const friends: Plan = { flags: [], names: nicks, isClass: false };
  const plans: Plan[] = [
    friends,
    { flags: [...words, '--pupils', files.pupils], names: PUPILS.slice(0, count), isClass: true },
    friends,
    { flags: [...words, '--game', 'wordle'], names: nicks, isClass: true },
  ];
  const start = watch.events;
  const each = Math.min(EVENTS_A_ROOM, wanted / 2);
  let rooms = 0;
  for (; (rooms < 2 || watch.events - start < wanted) && !watch.hasCrashed; rooms++) {
    const plan = plans[rooms % plans.length];
    // A pupil plays a word once, so each class has a new folder. The friends' grows.
    await stressRoom(
      plan,
      plan.isClass ? each / 2 : each * 1.5,
      random,
      join(folder, `room-${plan.isClass ? rooms : 'friends'}`),
      files,
    );
  }
  return rooms;
}
