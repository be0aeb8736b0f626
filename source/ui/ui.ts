/** What a flow may ask of a front end. Ink and line mode both answer it, so each flow is written once. */
import type { WaitingTask } from '../core/task.js';
import type { CoachWorld, Consultation } from '../world/coach.js';
import type { Space } from '../world/terminal.js';
import type { World } from '../world/world.js';
import type { Exit, Session } from './playable.js';
import type { Look, Tone } from './text/look.js';

/** Thrown to end the program from however deep inside a flow: the player has quit, or their input has ended. */
export class Quit extends Error {}

/** What line mode has in the place of some of a thing's fields. Scripts read it, so its words and numbers stay. */
type Printed<Fields> = { readonly printed?: Partial<Fields> };

/** Line mode numbers choices by their `order`, so that one which came later can go last. */
type Numbering = { readonly order: number; readonly isLeftOut: boolean };

export type Choice<Value> = Printed<Numbering & Record<'label' | 'detail' | 'about', string>> & {
  readonly label: string;
  readonly value: Value;
  /** Dim text beside the label. */
  readonly detail?: string;
  /** A digit that picks it. Line mode numbers the choices that have none. */
  readonly key?: string;
  /** Only line mode has it, for the scripts that pick it by number. These come after all the other choices. */
  readonly isOnlyPrinted?: boolean;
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
type Shortcut<Value> = {
  readonly key: string;
  readonly label: string;
  /** A whole sentence for a screen reader, where its key and label would make none. */
  readonly spoken?: string;
  /** Nothing where it does not apply to that choice; the footer then leaves it out. */
  readonly answer: (selected: Value) => Value | undefined;
};

/** Styled lines for a given width. */
export type Lines = (columns: number) => string[];

export type Menu<Value> = Printed<Record<'aside' | 'intro' | 'header', string>> & {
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
  /** The answer that a pasted text is, if it is one. In line mode, that of a line which is no option. */
  readonly pasted?: (text: string) => Value | undefined;
  /** The index that the cursor starts on. */
  readonly initial?: number;
  /** What Enter does, if there is a better word than choosing. */
  readonly enter?: string;
  /** What Esc does, if not going back. */
  readonly back?: string;
};

export type Question = Printed<Record<'intro' | 'label' | 'problem', string>> & {
  readonly title: string;
  readonly intro?: string;
  /** With its colon and space. */
  readonly label: string;
  readonly masked?: boolean;
  /** The answer may be a whole pasted message. */
  readonly isLong?: boolean;
  /** In Ink the answer is the name of the next key pressed. */
  readonly takesKey?: boolean;
  /** What was wrong with the last answer. */
  readonly problem?: string;
};

/** A yes-or-no question: a menu on the screen, `(s/n)` in line mode. */
export type Confirmation = {
  readonly title: string;
  readonly intro?: string;
  readonly question: string;
  /** Labels for the menu, where plain yes and no would not say enough. */
  readonly yes?: string;
  readonly no?: string;
  /** What Esc does, if not going back. */
  readonly back?: string;
  /** The cursor starts on no. */
  readonly isRisky?: boolean;
  /** It has no place in a fixed transcript, so line mode takes it as answered no. */
  readonly isUnprinted?: boolean;
};

/** What the two front ends go about in wholly different ways, as signing in is a list on the screen and a name typed in line mode. */
type Dialogue<Value> = {
  readonly byMenus: () => Promise<Value>;
  readonly byPrompts: () => Promise<Value>;
};

export type Page = Printed<{ lines: Lines; next: string }> & {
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
  /** What Esc does, if not going back. */
  readonly back?: string;
};

/** A match to step through. Step 0 is before the first move. */
export type Replay<Verdict = never> = {
  readonly title: string;
  readonly steps: number;
  /** `space` is left out in line mode, where nothing scrolls. */
  readonly draw: (step: number, space: Space | undefined, verdict: Verdict | undefined) => string[];
  /** What to ask a coach about a step; its answer comes back to `draw`. */
  readonly consultation?: (step: number) => Consultation<Verdict> | undefined;
};

export type Notice = {
  readonly text: string;
  readonly tone: Tone;
  /** It has no place in a fixed transcript, so line mode leaves it out. */
  readonly isUnprinted?: boolean;
};

/** What a front end needs of the program around it. */
export type Host = Pick<World, 'terminal' | 'clock' | 'coaches' | 'onExit' | 'exit' | 'fail' | 'limits'> &
  CoachWorld & {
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
  /** The player's look, as this front end draws it. */
  look: () => Look;
  /** The width that a menu's rows have. */
  columns: () => number;
  /** How many rows of a long list one menu should have. */
  readonly pageSize: number;
  /** False when the answers come from a pipe. */
  readonly hasKeyboard: boolean;
  /** Nothing if the player backs out. */
  choose: <Value>(menu: Menu<Value>) => Promise<Value | undefined>;
  ask: (question: Question) => Promise<string | undefined>;
  confirm: (confirmation: Confirmation) => Promise<boolean | undefined>;
  converse: <Value>(dialogue: Dialogue<Value>) => Promise<Value>;
  /** False if the player backs out, or if line mode had no `next` to wait for. */
  show: (page: Page) => Promise<boolean>;
  browse: <Verdict>(replay: Replay<Verdict>) => Promise<void>;
  play: <State, Action, Data>(session: Session<State, Action, Data>) => Promise<Exit>;
  /** Runs a long task and shows its progress. Nothing if the player stops it. */
  work: <Value>(title: string, task: WaitingTask<Value>) => Promise<Value | undefined>;
  /** Has a coach answer while the screens go on. Line mode answers in place. */
  consult: <Answer>(consultation: Consultation<Answer>) => Promise<Answer>;
  /** Starts work that nobody waits for, unless it would hold the player up, as it would in line mode. */
  meanwhile: (work: () => Promise<void>) => void;
  /** A line of news, shown with whatever is on screen next. */
  tell: (text: string, tone?: Tone) => void;
  /** News of a game's end, shown with its result until it is replaced. */
  announce: (news: readonly Notice[]) => void;
  /** Trouble that does not stop the game. It also reaches stderr. */
  warn: (text: string) => void;
  /** Keeps a line of news that changes by itself, such as a round's standings, under every screen. Line mode has none. */
  setTicker: (line: ((columns: number) => string) | undefined) => void;
  /** Makes whatever the flow is waiting for on the screen throw `reason`. Line mode cannot be interrupted. */
  interrupt: (reason: Error) => void;
  /** Sets what stays in the scrollback. */
  leaveBehind: (lines: (space: Space) => string[]) => void;
  close: () => void;
};
