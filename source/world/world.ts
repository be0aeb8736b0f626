/**
 * All that the program knows of what is outside it. An entry builds one of these, and everything else is handed it,
 * so that one process can serve several players, each with a world of their own.
 */
import type { Charset } from '../core/charset.js';
import type { Clock } from '../core/clock.js';
import type { Sound } from '../sound/sound.js';
import type { Folder, Trouble } from '../store/folder.js';
import type { Coaches } from './coach.js';
import type { Arrival, DoorOptions, Doors } from './doors.js';
import type { Terminal } from './terminal.js';

export type FileFacts = {
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
  readonly modifiedAt: number;
};

/** The player's own files, outside the data folder. Trouble with one is a `Fault` that names it. */
export type PlayerFiles = {
  /** `-` is standard input. */
  readonly read: (path: string, limit: number) => Uint8Array;
  /** Whole or not at all. False if there is such a file, and `overwrites` is off. */
  readonly write: (path: string, content: string | Uint8Array, options: { overwrites: boolean }) => boolean;
  readonly checkWritable: (path: string) => void;
  /** Nothing if there is no such file, or it cannot be looked at. */
  readonly facts: (path: string) => FileFacts | undefined;
  /** The names in a folder. */
  readonly list: (path: string) => string[];
  readonly isSame: (one: string, other: string) => boolean;
  /** With every link followed. */
  readonly real: (path: string) => string;
  readonly absolute: (path: string) => string;
  /** A path typed or dropped into a prompt, where no shell takes off its quotes or reads its `~`. */
  readonly typedPath: (typed: string) => string;
};

/** What the environment says of the player's terminal and taste. */
export type Environment = {
  /** Whether there is colour, unless a flag says otherwise. */
  readonly hasColor: boolean;
  readonly depth: 16 | 256;
  readonly hasTrueColor: boolean;
  readonly hasLightBackground: boolean;
  /** It cannot move its cursor, so it gets line mode. */
  readonly isDumb: boolean;
  readonly hasScreenReader: boolean;
};

/** What keeps one of several players from taking the machine for themselves. */
export type Limits = {
  /** The longest side of a board. */
  readonly boardSide: number;
  /** Keys and clicks beyond this rate are dropped. */
  readonly keysASecond: number;
};

/** What it takes to open a room to visitors. */
export type Hosting = {
  /** The room's own data folder, apart from the host's. */
  readonly folder: Folder;
  /** A random code of more than 40 bits. */
  readonly newCode: () => string;
  readonly openDoors: (options: DoorOptions) => Promise<Doors>;
  /** One visitor's share of the room's threads. `fail` is told if their question breaks a thread, or takes too long. */
  readonly coachesFor: (fail: (error: unknown) => void) => Coaches;
  /** What a visitor's variables, such as `TERM`, say of their terminal. */
  readonly terminalOf: (variables: Arrival['variables']) => {
    readonly environment: Environment;
    readonly charset: Charset;
  };
  readonly close: () => void;
};

export type World = {
  readonly terminal: Terminal;
  readonly environment: Environment;
  /** Opens the store: the data folder, with its players, matches and settings. */
  readonly openFolder: (onTrouble: (trouble: Trouble) => void) => Folder;
  readonly coaches: Coaches;
  /** `onUnavailable` is called at most once, if no sound can be made. */
  readonly openSound: (onUnavailable: () => void) => Sound;
  readonly clock: Clock;
  /** Missing for a player who has no files on this machine. */
  readonly files?: PlayerFiles;
  readonly limits?: Limits;
  /** Missing for a player who may not open a room. `onError` gets whatever goes wrong that belongs to no visitor. */
  readonly openHosting?: (
    onTrouble: (trouble: Trouble) => void,
    onError: (error: unknown) => void,
  ) => Promise<Hosting>;
  /** Ends this player's program with an error that no flow can catch, such as a screen's. */
  readonly fail: (error: unknown) => void;
  /** Runs `task` however the program ends, unless the returned function has been called by then. */
  readonly onExit: (task: () => void) => () => void;
  /** Ends this player's program at once, as Ctrl+C does. */
  readonly exit: () => void;
};
