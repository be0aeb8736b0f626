/** A player's terminal, whether it is this process's own or a visitor's. */
import type { Charset } from '../core/charset.js';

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
