/** What a page of the room shows and offers, as its flow tells its screen. */
import type { Tone } from '../../ui/text/look.js';
import type { Room } from './room.js';

export type RoomInvitation = {
  readonly url: string;
  readonly ssh: string;
  readonly code: string;
  readonly isLocal: boolean;
};

export type PersonRow = {
  readonly place?: number;
  readonly name: string;
  /** For where the whole name does not fit. */
  readonly nick?: string;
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
  readonly invitation?: RoomInvitation;
  /** A countdown's digit, in the place of all else. */
  readonly digit?: number;
  readonly headline: string;
  /** A class reads it from their desks, so it grows with the window. */
  readonly isProjected?: boolean;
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
