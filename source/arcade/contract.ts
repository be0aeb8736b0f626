/** What a game gives the arcade. docs/architecture.md walks through adding one. */
import type { ComponentType } from 'react';
import type { Call, Command } from './command-line.js';
import type { Day } from '../core/calendar.js';
import type { Language } from '../core/language.js';
import type { Ending, Progress } from '../core/match.js';
import type { Save, Summary } from './records/results.js';
import type { Activity, App } from './leave.js';
import type { KeyTable } from '../ui/keys.js';
import type { Setting } from './settings/settings.js';
import type { Replay } from '../ui/ui.js';
import type { LineIo } from '../ui/line/io.js';
import type { Localized } from '../core/catalogue.js';
import type { Effect } from '../sound/sound.js';
import type { Room } from '../ui/text/layout.js';
import type { Look } from '../ui/text/look.js';

/** A game's line in the list. It is loaded at every start, so it holds only names and reaches the rest lazily. */
export type Entry = {
  readonly title: Localized;
  /** Its name is the game's name everywhere: in flags, in JSON and in stored matches. */
  readonly command: Omit<Command, 'run'>;
  readonly settings: readonly Setting[];
  /** Its own keys; help, hint, mute and menu are common to all games. */
  readonly keys: KeyTable;
  /** A stored `variant` in the player's words. */
  readonly variantName: (variant: string, language: Language) => string;
  readonly load: () => Promise<{ mode: Mode }>;
  /** Slow thinking: turns a state's `request` into an action. Ink runs it in a worker thread. */
  readonly coach?: () => Promise<{ answer: (request: never) => unknown }>;
  /** A chart of one player's results in it, for the statistics page. */
  readonly chart?: (look: Look, results: readonly Summary[]) => string[];
  /** Commands that come with it. */
  readonly tools?: readonly Command[];
  /** Its subcommand of `autoplay`. */
  readonly autoplay?: Command;
};

/** The ways into a game. */
export type Mode = {
  /** Checks the flags and reads their files before any screen opens; throws a `Fault` for a bad one. */
  readonly fromCommand: (call: Call) => Activity | Promise<Activity>;
  readonly fromMenu: Activity;
  readonly resume: (app: App, save: Save) => Promise<void>;
  readonly replay: Game<Logged, unknown>['replay'];
};

/** What every game's state has. The match is saved whenever `moves` or `hints` changes. */
export type Logged = {
  readonly moves: readonly unknown[];
  readonly hints?: number;
  /** Plain data for the coach. The reducer clears it when the answer comes, or when it goes out of date. */
  readonly request?: unknown;
};

/**
 * Why a front end hands the game back. After `menu`, `help`, `review`, `share` and `overtaken` the same match returns to
 * the screen; `save` keeps it and leaves; the rest go to the game's own flow.
 */
export type Exit = 'menu' | 'help' | 'review' | 'share' | 'save' | 'again' | 'retry' | 'done' | 'overtaken';

/** A match in play, as line mode holds it. */
export type Table<State, Action> = {
  readonly state: State;
  /** Reduces, saves, and waits for the coach if the new state asks it something. */
  dispatch: (action: Action) => Promise<State>;
};

/** A match in play, as a front end receives it. */
export type Session<State extends Logged, Action> = {
  readonly game: Game<State, Action>;
  readonly initial: State;
  /** The common keys and the game's, as the player has mapped them. */
  readonly keys: KeyTable;
  /** Who is playing; nothing for a guest. */
  readonly nick?: string;
  /** The date, if it is a daily. */
  readonly daily?: Day;
  /** To be called with every new state before it is shown. After `false`, exit with `overtaken`. */
  readonly onChange: (state: State) => boolean;
  readonly onMute: () => void;
};

export type ScreenProps<State extends Logged, Action> = Session<State, Action> & {
  readonly onExit: (exit: Exit) => void;
};

/** One match of a game, for both front ends. */
export type Game<State extends Logged, Action> = {
  readonly name: string;
  readonly reduce: (state: State, action: Action) => State;
  readonly ending: (state: State) => Ending | undefined;
  readonly progress: (state: State, now: number) => Progress;
  /** Nothing if what was stored is not a match of this game. */
  readonly restore: (progress: Progress) => State | undefined;
  readonly replay: (progress: Progress, look: Look) => Replay | undefined;
  /** Stop and restart the clock around the menu and the help. */
  readonly pause?: (state: State, now: number) => State;
  readonly unpause?: (state: State, now: number) => State;
  /** The sound of a move. Wins and losses have theirs already. */
  readonly effect?: (before: State, after: State) => Effect | undefined;
  /** The rules, a paragraph each, for the help page. */
  readonly rules: (state: State, language: Language) => readonly string[];
  /** Unwrapped lines for the share page. */
  readonly share?: (state: State, look: Look) => string[];
  /** What stays in the scrollback when Ink closes. */
  readonly farewell?: (state: State, look: Look, room: Room) => string[];
  /** The first frame, drawn while Ink is still loading. */
  readonly preview?: (state: State, look: Look, room: Room, keys: KeyTable) => string[];
  /** True where line mode must print a fixed transcript, and so nothing about points. */
  readonly isExact?: (state: State) => boolean;
  readonly playLines: (table: Table<State, Action>, io: LineIo) => Promise<Exit>;
  readonly screen: () => Promise<ComponentType<ScreenProps<State, Action>>>;
};
