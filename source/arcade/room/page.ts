/** A page of the room that changes by itself: who is in, a countdown, the standings. */
import type { Playable } from '../../ui/playable.js';
import type { Tone } from '../../ui/text/look.js';
import type { App } from '../contract.js';
import { roomText } from './messages.js';
import type { Room } from './room.js';
import { Called } from './rounds.js';

export type Invitation = {
  readonly url: string;
  readonly ssh: string;
  readonly code: string;
  readonly isLocal: boolean;
};

export type PersonRow = {
  readonly place?: number;
  readonly name: string;
  /** How far they have got, from 0 to 1. */
  readonly share?: number;
  readonly facts?: readonly string[];
  readonly tone?: Tone;
};

/** What a key of the page does. It may open other pages, and then this one comes back, unless it says `close`. */
export type RoomAction = {
  readonly key: string;
  readonly label: string;
  readonly run: () => Promise<unknown> | 'close' | void;
};

export type RoomView = {
  readonly detail?: string;
  readonly invitation?: Invitation;
  /** A countdown's digit, in the place of all else. */
  readonly digit?: number;
  readonly headline: string;
  /** The first three, to be stood on a podium. */
  readonly podium?: readonly PersonRow[];
  readonly rows: readonly PersonRow[];
  readonly note?: string;
  /** The last is the way out. */
  readonly actions: readonly RoomAction[];
};

export type RoomPage = {
  readonly view: () => RoomView;
  readonly subscribe: Room['subscribe'];
  readonly pick: (action: RoomAction) => void;
};

const roomPage: Playable<undefined, never, RoomPage> = {
  title: { es: roomText.es.title, en: roomText.en.title },
  keys: [],
  reduce: (state) => state,
  outcome: () => undefined,
  rules: () => [],

  screen: async () => (await import('./RoomScreen.js')).RoomScreen,
};

/** Shows the page until one of its keys is pressed, and does what that says. False once it is closed. */
export async function showRoomPage(app: App, room: Room, view: () => RoomView): Promise<boolean> {
  let picked: RoomAction | undefined;
  const data: RoomPage = { view, subscribe: room.subscribe, pick: (action) => (picked = action) };
  await app.ui.play({
    game: roomPage,
    initial: undefined,
    data,
    keys: [],
    nick: app.player?.nick,
    onChange: () => true,
    onMute: () => undefined,
  });
  return (await picked?.run()) !== 'close';
}

/** Goes round until `step` gives false. The room may call the member away from any screen in it. */
export async function untilClosed(step: () => Promise<boolean>): Promise<void> {
  for (;;) {
    try {
      if (!(await step())) return;
    } catch (error) {
      if (!(error instanceof Called)) throw error;
    }
  }
}
