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

/** Characters across and down. */
export type Space = { readonly columns: number; readonly rows: number };

/** What a terminal tells the program that has taken it over. */
export type TerminalEvents = {
  readonly onBytes: (bytes: Uint8Array) => void;
  readonly onResize: () => void;
  /** Called as the program is stopped, as by Ctrl+Z, and again as it goes on. */
  readonly onSuspend: (isStopped: boolean) => void;
};

/** Bytes in and out. Either side may be a pipe. */
export type Terminal = {
  readonly hasKeyboard: boolean;
  /** Nothing where the output goes to a pipe or a file. */
  readonly size: () => Space | undefined;
  readonly charset: () => Charset;
  readonly write: (content: string | Uint8Array) => void;
  /** Resolves once the reader has taken all that was written, so that a slow one holds the program back. */
  readonly taken: () => Promise<void>;
  readonly writeError: (text: string) => void;
  /** Whether errors go to a screen, where a line can be written over. */
  readonly showsErrors: boolean;
  /** The input, as the terminal edits and echoes it. */
  readonly read: () => AsyncIterable<Uint8Array>;
  readonly stopReading: () => void;
  /** While on, typing is neither edited nor shown. */
  readonly setRaw: (isOn: boolean) => void;
  /** Gives every key at once and unseen, until the returned function is called. */
  readonly takeOver: (events: TerminalEvents) => () => void;
  /** Stops the program as Ctrl+Z does, where there is a shell to go back to. */
  readonly suspend: () => void;
  /** Asks the terminal to copy a text. It never says whether it did. False where there is none to ask. */
  readonly copy: (text: string) => boolean;
};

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
