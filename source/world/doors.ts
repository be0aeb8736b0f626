/** How visitors reach a room: a web page and SSH, which both come to bytes in and out of a terminal. */
import type { Language } from '../core/language.js';
import type { Space } from './terminal.js';

/** One connection, after it has given the room's code. */
export type Connection = {
  readonly write: (text: string) => void;
  /** Bytes written that the other end has not taken yet. */
  readonly backlog: () => number;
  /** Ends it for good: the page does not reconnect by itself. */
  readonly close: () => void;
};

export type Arrival = {
  readonly door: 'web' | 'ssh';
  readonly address: string;
  /**
   * A secret that is the same each time that one visitor comes: the page's own random token, or the fingerprint of
   * an SSH key that has been proved. Missing for SSH with no key.
   */
  readonly token?: string;
  /** As the visitor reports it, unchecked. */
  readonly size: Space;
  /** Such as `TERM` and `LANG`, where the visitor's terminal gives them. */
  readonly variables: Readonly<Record<string, string>>;
  /** The browser's, if it is one of ours. */
  readonly language?: Language;
  readonly connection: Connection;
};

/** What a door tells the room of a connection that it has let in. */
export type Visit = {
  readonly type: (bytes: Uint8Array) => void;
  readonly resize: (size: Space) => void;
  /** The connection has gone, for whatever reason. */
  readonly drop: () => void;
};

export type DoorOptions = {
  readonly address: string;
  /** 0 takes a free one. */
  readonly port: number;
  readonly sshPort: number;
  readonly code: string;
  readonly admit: (arrival: Arrival) => Visit | 'full';
};

export type Doors = {
  /** The address that others reach this machine by, which for `0.0.0.0` is its own on the network. */
  readonly host: string;
  readonly port: number;
  readonly sshPort: number;
  readonly close: () => Promise<void>;
};
