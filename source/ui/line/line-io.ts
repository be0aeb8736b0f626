/** What a game's loop of prompts talks through. */
import type { Clock } from '../../core/clock.js';
import type { Look } from '../text/look.js';

export type LineIo = {
  readonly look: Look;
  readonly clock: Clock;
  /** False where a pipe or a file takes what is printed. */
  readonly hasScreen: boolean;
  /** The width to wrap paragraphs to. */
  readonly columns: number;
  /** For a screen reader it leaves out drawings and blank lines, and turns alignment into commas. */
  print: (...lines: readonly string[]) => void;
  /** Prints paragraphs, each wrapped to `columns`. */
  printWrapped: (...paragraphs: readonly string[]) => void;
  /** Prints a prompt and reads a line. The end of input leaves the program. */
  ask: (prompt: string, options?: { masked?: boolean }) => Promise<string>;
  /** Prints the news that is waiting, such as points won. The next prompt does it otherwise. */
  flush: () => void;
  /** Says that a line such as `/pisat` is no word at all, or none that the game takes now. */
  refuseWord: (line: string) => void;
};
