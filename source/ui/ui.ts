/** What a flow may ask of a front end. Ink and line mode both answer it, so each flow is written once. */
import type { Task } from '../core/task.js';
import type { Consultation } from './coach.js';
import type { Exit, Session } from './playable.js';
import type { Room } from './text/layout.js';
import type { Look, Tone } from './text/look.js';

export type Choice<Value> = {
  readonly label: string;
  readonly value: Value;
  /** Dim text beside the label. */
  readonly detail?: string;
  /** A digit that picks it. Line mode numbers the choices that have none. */
  readonly key?: string;
  /** Starts a new group. */
  readonly gap?: boolean;
  /** Starts a new group, and names it. */
  readonly heading?: string;
  /** Starts a second column, where the window has room for two. */
  readonly startsColumn?: boolean;
  /** The detail's, if it is not dim. */
  readonly tone?: Tone;
  /** A sentence under the list, while this choice is selected. */
  readonly about?: string;
};

/** A key that answers a menu with something other than the selected choice. */
export type Shortcut<Value> = {
  readonly key: string;
  readonly label: string;
  /** Nothing where it does not apply to that choice; the footer then leaves it out. */
  readonly answer: (selected: Value) => Value | undefined;
};

/** Styled lines for a given width. */
export type Lines = (columns: number) => string[];

export type Menu<Value> = {
  readonly title: string;
  /** At the other end of the title's line. */
  readonly aside?: string;
  /** Drawn above the choices where there is room to spare. */
  readonly picture?: Lines;
  readonly intro?: string;
  /** What `?` says of this menu, before how any menu works. */
  readonly help?: readonly string[];
  /** Dim, over the labels, where they are the rows of a table. */
  readonly header?: string;
  readonly choices: readonly Choice<Value>[];
  readonly shortcuts?: readonly Shortcut<Value>[];
  /** The index that the cursor starts on. */
  readonly initial?: number;
  /** What Enter does, if there is a better word than choosing. */
  readonly enter?: string;
  /** What Esc does, if not going back. */
  readonly back?: string;
};

export type Question = {
  readonly title: string;
  readonly intro?: string;
  /** With its colon and space. */
  readonly label: string;
  readonly masked?: boolean;
  /** In Ink the answer is the name of the next key pressed. */
  readonly takesKey?: boolean;
  /** What was wrong with the last answer. */
  readonly problem?: string;
};

export type Page = {
  readonly title: string;
  readonly aside?: string;
  /** It is given the width of a paragraph, unless it `isWide`: a table or a chart. In Ink, also the rows in view. */
  readonly lines: (columns: number, rows?: number) => string[];
  readonly isWide?: boolean;
  /** What `?` says of this page, before how any page scrolls. */
  readonly help?: readonly string[];
  /** Leaves the mouse to the terminal, so that its text can be selected. */
  readonly isSelectable?: boolean;
  /** Its lines draw its title. */
  readonly isTitlePage?: boolean;
  /** The key that opened it closes it. */
  readonly isHelp?: boolean;
  /** A line that stays in view however the page is scrolled. */
  readonly pinned?: number;
  /** What Enter does, on a page that is a step of a flow. Line mode then waits for Enter too. */
  readonly next?: string;
};

/** A match to step through. Step 0 is before the first move. */
export type Replay<Verdict = never> = {
  readonly title: string;
  readonly steps: number;
  /** `room` is left out in line mode, where nothing scrolls. */
  readonly draw: (step: number, room: Room | undefined, verdict: Verdict | undefined) => string[];
  /** What to ask a coach about a step; its answer comes back to `draw`. */
  readonly consultation?: (step: number) => Consultation<Verdict> | undefined;
};

export type Notice = { readonly text: string; readonly tone: Tone };

/** What a front end needs of the program around it. */
export type Host = {
  look: () => Look;
  /** False while the data folder refuses writes. */
  isSaving: () => boolean;
  usesMouse: () => boolean;
  /** Writes a warning to stderr. */
  printWarning: (text: string) => void;
  /** Those written so far. Ink's screen covers them, so it shows them again. */
  readonly printedWarnings: readonly string[];
  /** Called around Ctrl+Z, for what would go on while the program is stopped. */
  onSuspend: (isStopped: boolean) => void;
};

export type Ui = {
  readonly kind: 'ink' | 'line';
  /** False when the answers come from a pipe. */
  readonly hasKeyboard: boolean;
  /** Nothing if the player backs out. */
  choose: <Value>(menu: Menu<Value>) => Promise<Value | undefined>;
  ask: (question: Question) => Promise<string | undefined>;
  /** False if the player backs out. */
  show: (page: Page) => Promise<boolean>;
  browse: <Verdict>(replay: Replay<Verdict>) => Promise<void>;
  play: <State, Action, Data>(session: Session<State, Action, Data>) => Promise<Exit>;
  /** Runs a long task and shows its progress. Nothing if the player stops it. */
  work: <Value>(title: string, task: Task<Value>) => Promise<Value | undefined>;
  /** Has a coach answer while the screens go on. Line mode has none: there it is answered in place. */
  consult?: <Answer>(consultation: Consultation<Answer>) => Promise<Answer>;
  /** A line of news, shown with whatever is on screen next. */
  tell: (text: string, tone?: Tone) => void;
  /** News of a game's end, shown with its result until it is replaced. Line mode has only `tell`. */
  pin?: (news: readonly Notice[]) => void;
  /** Trouble that does not stop the game. It also reaches stderr. */
  warn: (text: string) => void;
  /** Sets what stays in the scrollback. */
  leaveBehind: (lines: (room: Room) => string[]) => void;
  close: () => void;
};
