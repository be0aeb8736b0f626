/** Anything that can be played on either front end: a match, a pastime, a lesson. It need not be stored. */
import type { ComponentType } from 'react';
import type { Day } from '../core/calendar.js';
import type { Localized } from '../core/catalogue.js';
import type { Language } from '../core/language.js';
import type { Outcome } from '../core/match.js';
import type { Effect } from '../sound/sound.js';
import type { Consultation } from '../world/coach.js';
import type { Space } from '../world/terminal.js';
import type { KeyTable } from './keys.js';
import type { LineIo } from './line/line-io.js';
import type { Look } from './text/look.js';

/** What a player asks of the game's own flow. */
export type FlowExit = 'again' | 'retry' | 'race' | 'lesson' | 'drill' | 'done';

/** Why a front end hands the game back. `save` keeps it and leaves; after the others before it, the same game returns. */
export type Exit = 'menu' | 'help' | 'review' | 'share' | 'overtaken' | 'save' | FlowExit;

/** `Data` is whatever its screen and its prompts need besides the state, such as the player's records. */
export type Playable<State, Action, Data = undefined> = {
  readonly title: Localized;
  /** Its own keys; help, hint, mute and menu are common to all. */
  readonly keys: KeyTable;
  readonly reduce: (state: State, action: Action) => State;
  /** Nothing while it goes on. */
  readonly outcome: (state: State) => Outcome | undefined;
  /** What a state asks of a coach. The answer is dispatched, and the reducer then drops the request. */
  readonly consultation?: (state: State) => Consultation<Action> | undefined;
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
  readonly farewell?: (state: State, look: Look, space: Space, data: Data) => string[];
  /** The first frame, drawn while Ink is still loading. */
  readonly preview?: (state: State, look: Look, space: Space, keys: KeyTable) => string[];
  /** Line mode passes over what has none, such as a title's animation. */
  readonly playLines?: (session: LineSession<State, Action, Data>, io: LineIo) => Promise<Exit>;
  readonly screen: () => Promise<ComponentType<ScreenProps<State, Action, Data>>>;
};

/** A game in play, as a front end receives it. */
export type Session<State, Action, Data = undefined> = {
  readonly game: Playable<State, Action, Data>;
  readonly initial: State;
  readonly data: Data;
  /** The common keys and the game's, as the player has mapped them. */
  readonly keys: KeyTable;
  /** Who is playing; nothing for a guest. */
  readonly nick?: string;
  /** The date, if it is a daily. */
  readonly daily?: Day;
  /** It counts for nothing, and its heading says so. */
  readonly isPractice?: boolean;
  /** What it is played for, first in its heading: a round, or a result to beat. */
  readonly occasion?: string;
  /** Whether a match would still count for points and records in this state. */
  readonly counts?: (state: State) => boolean;
  /** To be called with every new state before it is shown. After `false`, exit with `overtaken`. */
  readonly onChange: (state: State) => boolean;
  readonly onMute: () => void;
};

export type ScreenProps<State, Action, Data = undefined> = Session<State, Action, Data> & {
  readonly onExit: (exit: Exit) => void;
};

/** A game in play, as its loop of prompts holds it. */
export type LineSession<State, Action, Data = undefined> = {
  readonly state: State;
  readonly data: Data;
  readonly nick?: string;
  /** Reduces, saves, and waits for the coach if the new state asks it something. */
  dispatch: (action: Action) => Promise<State>;
};
