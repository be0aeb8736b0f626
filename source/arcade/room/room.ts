/** A room: who is in it, under which name, and how they come, drop out and come back. */
import type { Clock } from '../../core/clock.js';
import type { Language } from '../../core/language.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Folder } from '../../store/folder.js';
import { type Player, nickKey } from '../../store/player.js';
import type { Arrival, DoorOptions } from '../../world/doors.js';
import type { Hosting } from '../../world/world.js';
import { createContext } from '../context.js';
import type { App, Entry } from '../contract.js';
import { run } from '../run.js';
import { IDLE_MS } from './limits.js';
import { roomText } from './messages.js';
import { type VisitorWorld, createVisitorWorld } from './visitor-world.js';

/** Someone with a name in the room: a visitor, or the host. */
export type Member = {
  readonly name: string;
  readonly player: Player;
  readonly app: App;
  readonly isHost: boolean;
  /** False while their connection is down. */
  isHere: boolean;
  /** False while they play on their own, or only watch. */
  takesPart: boolean;
};

export type NameProblem = 'taken' | 'roomFull' | 'notSaved';

/** A visitor's program, from their arrival until they leave for good. */
export type Newcomer = {
  /**
   * Takes a name. `resumed` means that it was this visitor's before they dropped out: their connection has gone
   * back to that program, and this one has ended.
   */
  readonly claim: (app: App, name: string) => Result<Member | 'resumed', NameProblem>;
  /** Whether the name is free, or this visitor's to come back to. */
  readonly mayClaim: (name: string) => boolean;
  /** Frees the name that they took, so that they can take another. */
  readonly release: () => void;
};

export type Room = {
  readonly clock: Clock;
  readonly folder: Folder;
  /** In the order that they came. */
  readonly members: () => readonly Member[];
  readonly admit: DoorOptions['admit'];
  /** Gives the host a place, with the room's folder in the place of their own. */
  readonly seatHost: (app: App, name: string) => Member | undefined;
  /** Ends a visitor's program and frees their name. One who was connected cannot come straight back. */
  readonly remove: (member: Member) => void;
  /** Tells every screen that shows the room to draw it again. Many calls close together make one. */
  readonly notify: () => void;
  readonly subscribe: (listener: () => void) => () => void;
  readonly close: () => void;
};

type Options = {
  readonly hosting: Hosting;
  readonly clock: Clock;
  readonly games: readonly Entry[];
  /** For a visitor whose terminal names none. */
  readonly language: Language;
  readonly most: number;
  /** The room's player for a name, made if it is new. */
  readonly playerFor: (name: string) => Player | undefined;
  readonly visit: (app: App, newcomer: Newcomer) => Promise<void>;
  readonly onError: (error: unknown) => void;
};

type Seat = {
  arrival: Arrival;
  readonly terminal: VisitorWorld;
  readonly language: () => Language;
  /** Where the input of the connection that it has goes. Missing while it has none. */
  link?: { seat?: Seat };
  member?: Member;
  stopWaiting?: () => void;
  /** The last thing that they are told. */
  parting?: keyof (typeof roomText)[Language]['partings'];
};

const NOTIFY_EVERY_MS = 100;

/** SSH with no key has no token, so there the address must do. */
function isSameVisitor(one: Arrival, other: Arrival): boolean {
  return (
    one.door === other.door &&
    one.token === other.token &&
    (one.token !== undefined || one.address === other.address)
  );
}

export function createRoom({
  hosting,
  clock,
  games,
  language,
  most,
  playerFor,
  visit,
  onError,
}: Options): Room {
  const seats = new Set<Seat>();
  const listeners = new Set<() => void>();
  const removed = new Set<string>();
  let host: Member | undefined;
  let cancelNotice: (() => void) | undefined;

  const members = (): Member[] => [
    ...(host ? [host] : []),
    ...[...seats].flatMap(({ member }) => member ?? []),
  ];
  const holderOf = (name: string): Member | undefined =>
    members().find((member) => nickKey(member.name) === nickKey(name));

  function notify(): void {
    cancelNotice ??= clock.after(NOTIFY_EVERY_MS, () => {
      cancelNotice = undefined;
      for (const listener of [...listeners]) listener();
    });
  }

  function dismiss(seat: Seat, parting?: Seat['parting']): void {
    seat.parting = parting;
    seat.terminal.world.exit();
  }

  function watchIdle(seat: Seat): void {
    seat.stopWaiting?.();
    const state = !seat.member ? 'unnamed' : seat.link ? 'connected' : 'dropped';
    seat.stopWaiting = clock.after(IDLE_MS[state], () => dismiss(seat, 'idle'));
  }

  function unlink(seat: Seat): void {
    if (seat.link) seat.link.seat = undefined;
    seat.link = undefined;
    seat.terminal.detach();
  }

  function drop(seat: Seat): void {
    unlink(seat);
    if (!seat.member) return dismiss(seat);
    seat.member.isHere = false;
    watchIdle(seat);
    const dropped = [...seats].filter(({ link }) => !link);
    if (dropped.length > most) dismiss(dropped[0]);
    notify();
  }

  function resume(seat: Seat, arrival: Arrival, link: NonNullable<Seat['link']>): void {
    const stale = seat.link && seat.arrival.connection;
    unlink(seat);
    stale?.close();
    Object.assign(seat, { arrival, link });
    link.seat = seat;
    if (seat.member) seat.member.isHere = true;
    seat.terminal.attach(arrival.connection, arrival.size);
    watchIdle(seat);
    notify();
  }

  function newcomerOf(seat: Seat): Newcomer {
    const returnsTo = (name: string): Seat | undefined =>
      [...seats].find(
        (each) => !each.link && each.member === holderOf(name) && isSameVisitor(each.arrival, seat.arrival),
      );
    return {
      mayClaim: (name) => !holderOf(name) || returnsTo(name) !== undefined,
      release() {
        seat.member = undefined;
        watchIdle(seat);
        notify();
      },
      claim(app, name) {
        const { link, arrival } = seat;
        if (holderOf(name)) {
          const earlier = returnsTo(name);
          if (!earlier || !link) return fail('taken');
          const size = seat.terminal.world.terminal.size() ?? arrival.size;
          unlink(seat);
          dismiss(seat);
          resume(earlier, { ...arrival, size }, link);
          return ok('resumed');
        }
        const player = playerFor(name);
        if (!player) return fail(hosting.folder.isWritable() ? 'roomFull' : 'notSaved');
        seat.member = { name, player, app, isHost: false, isHere: true, takesPart: false };
        watchIdle(seat);
        notify();
        return ok(seat.member);
      },
    };
  }

  function open(arrival: Arrival, link: NonNullable<Seat['link']>): void {
    const terminal = createVisitorWorld({
      hosting,
      clock,
      arrival,
      player: () => seat.member?.player,
      onStalled() {
        const { connection } = seat.arrival;
        drop(seat);
        connection.close();
      },
      onEnd(error) {
        seats.delete(seat);
        seat.stopWaiting?.();
        if (seat.member) seat.member.isHere = false;
        if (error !== undefined) onError(error);
        const parting = error === undefined ? (seat.parting ?? 'left') : 'failed';
        if (seat.link) {
          seat.link.seat = undefined;
          seat.arrival.connection.write(`${roomText[seat.language()].partings[parting]}\n`);
          seat.arrival.connection.close();
        }
        notify();
      },
    });
    const context = createContext(
      terminal.world,
      { lang: arrival.language ?? language, screenReader: false },
      games,
    );
    const seat: Seat = { arrival, terminal, link, language: context.language };
    link.seat = seat;
    seats.add(seat);
    watchIdle(seat);
    run(context, (app) => visit(app, newcomerOf(seat)), { signsIn: false }).then(
      terminal.world.exit,
      terminal.world.fail,
    );
  }

  return {
    clock,
    folder: hosting.folder,
    members,
    admit(arrival) {
      const { door, token } = arrival;
      // A page that reloads may be back before its old connection is missed. One SSH key may open two terminals.
      const earlier = [...seats].find(
        (seat) =>
          token !== undefined && isSameVisitor(seat.arrival, arrival) && (door === 'web' || !seat.link),
      );
      const connected = [...seats].filter((seat) => seat.link && seat !== earlier).length;
      if (connected >= most || (token !== undefined && removed.has(token))) return 'full';
      const link: NonNullable<Seat['link']> = {};
      if (earlier) resume(earlier, arrival, link);
      else open(arrival, link);
      return {
        type(bytes) {
          if (link.seat?.member) watchIdle(link.seat);
          link.seat?.terminal.type(bytes);
        },
        resize: (size) => link.seat?.terminal.resize(size),
        drop: () => link.seat && drop(link.seat),
      };
    },
    seatHost(app, name) {
      const player = playerFor(name);
      const inRoom = { ...app, folder: hosting.folder, player, isPlayerFixed: true };
      return (host = player && { name, player, app: inRoom, isHost: true, isHere: true, takesPart: false });
    },
    remove(member) {
      const seat = [...seats].find((each) => each.member === member);
      if (seat?.link && seat.arrival.token) removed.add(seat.arrival.token);
      if (seat) dismiss(seat, 'removed');
    },
    notify,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      for (const seat of [...seats]) dismiss(seat, 'closed');
      cancelNotice?.();
    },
  };
}
