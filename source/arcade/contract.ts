/** What the arcade and the games hand each other. docs/architecture.md walks through adding a game. */
import type { Day } from '../core/calendar.js';
import type { Localized } from '../core/catalogue.js';
import type { Language } from '../core/language.js';
import type { Change, Origin, Progress, ShareFacts, Status } from '../core/match.js';
import type { Result } from '../core/result.js';
import type { Sound } from '../sound/sound.js';
import type { Folder } from '../store/folder.js';
import type { Player } from '../store/player.js';
import type { Figures, Finished, Records, Save, Summary } from '../store/results.js';
import type { KeyTable } from '../ui/keys.js';
import type { Playable } from '../ui/playable.js';
import type { Look } from '../ui/text/look.js';
import type { Choice, Host, Lines, Ui } from '../ui/ui.js';
import type { Limits, PlayerFiles, World } from '../world/world.js';
import type { Setting } from './settings/setting.js';
import type { Settings } from './settings/settings.js';

/** The flags that every command takes. */
export type CommonFlags = {
  readonly lang?: string;
  readonly theme?: string;
  readonly color?: boolean;
  readonly ascii?: boolean;
  readonly plain?: boolean;
  readonly screenReader?: boolean;
  readonly mouse?: boolean;
  readonly sound?: boolean;
  readonly animations?: boolean;
  readonly seed?: string;
  readonly player?: string;
};

/** What every command starts from. */
export type Context = Host &
  Omit<World, 'openFolder'> & {
    readonly flags: CommonFlags;
    /** In the order of the menu. The arcade knows no game but through this. */
    readonly games: readonly Entry[];

    readonly settings: Settings;
    /** Opens a room from the menu. Missing for a player who may not. */
    readonly openRoom?: Activity;
    /** It follows the settings, as `look` does, so read it again after the player may have changed one. */
    language: () => Language;
    /** Where warnings go: stderr, until a front end takes them over. */
    warn: (text: string) => void;
    /** Tells the trouble met so far. It is gathered first, so that many bad files make one warning. */
    flushWarnings: () => void;
  };

/** A context with a front end open: what every flow works with. */
export type App = Pick<
  Context,
  | 'games'
  | 'folder'
  | 'settings'
  | 'look'
  | 'language'
  | 'isSaving'
  | 'clock'
  | 'files'
  | 'onExit'
  | 'limits'
  | 'openHosting'
  | 'openRoom'
> & {
  /** Asks the terminal to copy a text. False where there is none to ask. */
  readonly copy: (text: string) => boolean;
  readonly ui: Ui;
  readonly sound: Sound;
  /** Who is signed in; nothing for a guest. */
  player: Player | undefined;
  /** Whether leaving an activity now leads to a menu, and not to the shell. */
  hasMenu?: boolean;
  /** For a visitor: their room's own page, which is their place for playing together. */
  readonly lobby?: Activity;
  /** A room's visitor is one player throughout: never asked who is playing, nor offered another or a change to one. */
  readonly isPlayerFixed?: boolean;
  /** Whether `--player` has said who is playing, so that a daily need not ask. */
  readonly isPlayerNamed?: boolean;
  /** Whether `--seed` fixes the deals. */
  readonly isSeeded: boolean;
  /** The seed of the next deal. */
  nextSeed: () => string;
};

/** A stretch of play or a page: it runs until the player leaves it. */
export type Activity = (app: App) => Promise<void>;

/** A command as `--help` shows it. `run` imports the code that does the work. */
export type Command = {
  readonly name: string;
  readonly alias?: string;
  /** Such as `<BOARD>` or `[ID]`. */
  readonly arguments?: string;
  readonly summary: Localized;
  /** Where the program's help lists it, if not among the tools. */
  readonly group?: 'play' | 'improve' | 'results' | 'data';
  /** By their flags, such as `--width <N>`, each with its line of help. */
  readonly options?: Readonly<Record<string, Localized>>;
  /** Each without the program's name. */
  readonly examples: readonly string[];
  readonly subcommands?: readonly Command[];
  readonly run?: (call: Call) => Promise<void>;
};

/** One use of a command. Option values are as they were typed: `command-line.ts` checks them. */
export type Call = {
  readonly context: Context;
  /** Commands are typed at a shell, where there always are files. */
  readonly files: PlayerFiles;
  readonly language: Language;
  readonly args: readonly string[];
  readonly options: Readonly<Record<string, string | boolean | undefined>>;
};

/** A game's line in the list. It is loaded at every start, so it holds only names and reaches the rest lazily. */
export type Entry = {
  readonly title: Localized;
  /** Its name is the game's name everywhere: in flags, in JSON and in stored matches. */
  readonly command: Omit<Command, 'run'>;
  readonly settings: readonly Setting[];
  /** All its keys, for the settings. */
  readonly keys: KeyTable;
  /** A stored `variant` in the player's words. */
  readonly variantName: (variant: string, language: Language) => string;
  readonly load: () => Promise<{ flows: Flows }>;
  /** A chart of one player's results in it, for the statistics page. It is given only those that count. */
  readonly chart?: (look: Look, results: readonly Summary[]) => string[];
  /** The home page tells someone who has not played it to start here. */
  readonly isForNewcomers?: boolean;
  /** Its points give the players their ranks. */
  readonly givesRanks?: boolean;
  /** The `kind` of the daily that `Flows.daily` opens. */
  readonly dailyKind?: (language: Language) => string;
  /** For a game that keeps records: the figures of a stored match, and the page of records. */
  readonly records?: () => Promise<GameRecords>;
  /** For the game that has something to aim for, its part of the progress page. `start` leaves that for an activity. */
  readonly prospect?: (app: App, start: (activity: Activity) => never) => Promise<Prospect>;
  /** For `replay --json` and `--to`, where there is more to tell than the stored moves. Nothing for a damaged match. */
  readonly transcript?: (result: Finished) => Promise<Transcript | undefined>;
  /** Reads a replay file; throws a `Fault` for a bad one. */
  readonly readReplay?: (call: Call, path: string) => Promise<Transcript & { readonly watch: Activity }>;
  /** For `import`, if it can take replay files into the history. */
  readonly importer?: () => Promise<Importer>;
  /** What it supplies so that several people can play one puzzle, by a challenge or in a room. */
  readonly contest?: () => Promise<Contest>;
  /** For a game in which two at one keyboard take turns to set the secret. */
  readonly twoPlayers?: Activity;
  /** For a game that a class can play with a teacher's list. */
  readonly classes?: () => Promise<Classes>;
  /** Other ways in that the home page lists, such as lessons. */
  readonly extras?: readonly Extra[];
  /** Commands that come with it. */
  readonly tools?: readonly Command[];
  /** Its subcommand of `autoplay`. */
  readonly autoplay?: Command;
};

export type Extra = { readonly title: Localized; readonly summary: Localized; readonly open: Activity };

/** Where a player stands in a game, and what to do next. */
export type Prospect = {
  /** It is left out where there is no room, so the sentences must do without it. */
  readonly picture: Lines;
  readonly sentences: readonly string[];
  readonly help: readonly string[];
  /** The first is what would help most. */
  readonly choices: readonly Choice<() => Promise<unknown> | 'close'>[];
};

/** A finished game as `replay` prints it. What grows with its moves is made bit by bit, as it is written. */
export type Transcript = {
  readonly toJson: () => { readonly moves: Iterable<unknown> };
  /** Missing where the format cannot hold the game. */
  readonly toRawvf?: () => Iterable<string>;
};

/** A game that was read from a replay file. */
export type Replayed = {
  readonly progress: Progress;
  readonly status: Status;
  /** When it began, if the file says. */
  readonly playedAt?: number;
  readonly figures: Figures;
  /** With its time, this tells it from any other game, whatever format it came in. */
  readonly fingerprint: string;
};

export type Importer = {
  readonly mostBytes: number;
  /** The problem is a sentence that says what is wrong with the file. */
  readonly read: (bytes: Uint8Array, language: Language) => Result<Replayed, string>;
  /** The fingerprint of a stored match. Nothing for a damaged one. */
  readonly fingerprintOf: (progress: Progress) => string | undefined;
};

export type GameRecords = {
  /** Nothing if what was stored is not a match of this game. */
  readonly figuresOf: (progress: Progress) => Figures | undefined;
  /** Whether leaving it now for good is giving it up, which is recorded as a loss. */
  readonly hasBegun: (progress: Progress) => boolean;
  /** One player's records, or the guests'. */
  readonly page?: (app: App, player: Player | undefined) => Promise<void>;
  /** Prints one player's records, for the `records` command. */
  readonly report?: (call: Call, records: Records, player: Player | undefined) => Promise<void>;
};

/** What a spreadsheet says of a round of a word game. */
export type WordFacts = { readonly word: string; readonly misses: number };

/** A round played with a player's list. Only the first that someone plays of each word `counts`, and scores. */
export type ListRound = WordFacts & {
  readonly result: Finished;
  readonly clue: string | null;
  readonly score: number;
  readonly counts: boolean;
  /** It was played in class after the pupil's turn was over, and does not count either. */
  readonly isExtra: boolean;
  /** For the marks: the word as the list spells it now, its mark out of 10, and how many rounds its turn had. */
  readonly marking: {
    readonly word: string;
    readonly mark: number;
    readonly isClass: boolean;
    readonly turn?: number;
  };
};

/** A list that has been set for a class. It holds no pupil's state, so one serves them all at once. */
export type Classwork = {
  /** Where the list's reading was a guess: the work once the teacher has checked it. Nothing if they back out. */
  readonly checked?: (app: App) => Promise<Classwork | undefined>;
  /** The name of the list's file. */
  readonly title: string;
  /** Their whole names, in alphabetical order. Empty if the teacher gave none. */
  readonly pupils: readonly string[];
  /** How many words each pupil plays. They come in one order for all. */
  readonly words: number;
  /** Finds a pupil in a folder, or registers them under a nick made from the name. Nothing if it cannot be written. */
  readonly playerFor: (folder: Folder, name: string) => Player | undefined;
  /**
   * Plays a word, from 0, for `app.player`, or goes on with it if it was left. It returns as the pupil leaves its
   * ending, and throws whatever `menu` throws.
   */
  readonly playWord: (
    app: App,
    index: number,
    terms: Pick<Terms, 'onProgress' | 'menu'>,
  ) => Promise<Finished | undefined>;
  /** The words that a pupil has finished, in order. */
  readonly played: (folder: Folder, player: Player) => number[];
  /** The marks, from the results in `folder` and in the teacher's own, with the offer to save them. */
  readonly showMarks: (app: App, folder: Folder) => Promise<void>;
};

export type Classes = {
  /** Reads `--words`, `--pupils`, `--rounds` and the game's own flags; throws a `Fault` for a bad one. */
  readonly fromCommand: (call: Call) => Promise<Classwork>;
  /** Nothing if the teacher backs out. */
  readonly fromMenu: (app: App) => Promise<Classwork | undefined>;
};

/** The ways into a game, and into its results. */
export type Flows = {
  /** Checks the flags and reads their files before any screen opens; throws a `Fault` for a bad one. */
  readonly fromCommand: (call: Call) => Activity | Promise<Activity>;
  readonly fromMenu: Activity;
  readonly resume: (app: App, save: Save) => Promise<void>;
  /** The review of a match. Nothing if what was stored is not one of this game's. */
  readonly replay: (progress: Progress) => Activity | undefined;
  /** The daily of a date. One that is over opens on its result, and a past one is practice. */
  readonly daily?: (app: App, day: Day) => Promise<void>;
  /** The puzzle of a finished match again, as practice. */
  readonly retry?: (result: Finished) => Activity | undefined;
  /** The puzzle of a finished match again, against that match's pace. */
  readonly race?: (result: Finished) => Activity | undefined;
  /** The text to share of a finished match: `sharedResult` makes it from the game. */
  readonly share?: (result: Finished, look: Look) => string[] | undefined;
  readonly factsOf?: (result: Finished) => WordFacts | undefined;
  /** Everyone's rounds with the list in a file, oldest first. It throws a `Fault` for a bad file. */
  readonly listRounds?: (call: Call, path: string, folder: Folder) => Promise<ListRound[]>;
};

/** What the state of a match has. It is saved whenever either changes. */
export type MoveLog = {
  readonly moves: { readonly length: number };
  readonly hints?: number;
  readonly undos?: number;
};

/** What makes something playable a match: it is saved, scored, listed and replayed. */
export type Recorded<State extends MoveLog> = {
  readonly name: string;
  /** What its rules give a match that has ended. The arcade decides whether that counts. */
  readonly score: (state: State) => number;
  readonly progress: (state: State, now: number) => Progress;
  /** The same as a step from `before`, in a time that does not grow with the match. A long one is saved by these. */
  readonly change?: (before: State, after: State, now: number) => Change;
  /** Nothing if what was stored is not a match of this game. */
  readonly restore: (progress: Progress) => State | undefined;
  readonly replay: Flows['replay'];
  /** Unwrapped lines to share. `shareWords` has what every game's must say. */
  readonly share?: (state: State, look: Look, shareFacts: ShareFacts) => string[];
  /** True where line mode must print a fixed transcript, and so nothing about points. */
  readonly isExact?: (state: State) => boolean;
};

export type Game<State extends MoveLog, Action, Data = undefined> = Omit<
  Playable<State, Action, Data>,
  'share'
> &
  Recorded<State>;

/** One puzzle, whole, as a few bytes that only its game reads. Equal puzzles have equal bytes. */
export type SharedPuzzle = Uint8Array;

/** How someone has done on a puzzle, so far or in the end. It gives nothing of the puzzle away. */
export type Performance = {
  readonly status: Status;
  /** How much of it is solved, from 0 to 1. */
  readonly share: number;
  /** What the game counts against a player: guesses, misses, or mines hit. */
  readonly tries: number;
  /** With any penalties. */
  readonly timeMs: number;
};

/** How a shared puzzle is played. */
export type Terms = {
  /** A round has no assists and no second try, and a slip costs time where it would end the game. */
  readonly isRound: boolean;
  /** Called with each change, before it is shown. */
  readonly onProgress?: (performance: Performance) => void;
  /** Opens in place of the home page. */
  readonly menu?: Activity;
  /** Called with a round's result as it is stored. One that is cut short after a move has one too, as given up. */
  readonly onResult?: (result: Finished) => void;
  /** Whom a challenge is played against. */
  readonly rival?: { readonly name: string; readonly play: SharedPlay };
  /** A sentence for the heading, where the puzzle has no place for its clue. */
  readonly clue?: string;
  /** The match that a challenge is, which goes on from its save if it has one. Without it, new practice. */
  readonly match?: { readonly id: string; readonly origin: Origin };
};

/** How someone played a puzzle, as a few bytes that only its game reads. */
export type SharedPlay = Uint8Array;

/** A `SharedPlay`, read. */
export type Showing = {
  readonly performance: Performance;
  /** Their moves, a row each. They give the puzzle away. */
  readonly rows: (look: Look) => string[];
};

/** How a player sets a puzzle for another. */
export type Setter = {
  /** What is typed, such as "A word of 5 letters". */
  readonly asks: (language: Language) => string;
  /** Whether the puzzle holds the clue, and shows it in play. */
  readonly holdsClue: boolean;
  /** The problem is a sentence, and does not quote the secret. */
  readonly make: (
    secret: string,
    clue: string | undefined,
    language: Language,
  ) => Result<SharedPuzzle, string>;
};

/** A game's part in challenges and rounds: its puzzle and its result. The arcade does the rest. */
export type Contest = {
  /** What decides between two who both won. The other breaks a tie. */
  readonly ranksBy: 'time' | 'tries';
  /** Whether getting further decides a challenge that both failed. A word that is nearly guessed is nothing. */
  readonly countsShare?: boolean;
  /** The variants that a round can be of, the usual one first. */
  readonly variants: (language: Language) => readonly string[];
  readonly deal: (variant: string, seed: string, language: Language) => Promise<SharedPuzzle>;
  /** `tries` in the player's words, such as "3 guesses". */
  readonly describeTries: (tries: number, language: Language) => string;
  /** Plays it once, and returns as the player leaves its ending. Nothing if they left it unfinished. */
  readonly play: (app: App, puzzle: SharedPuzzle, terms: Terms) => Promise<Finished | undefined>;
  /** Nothing if the bytes are no puzzle of this game, or one past `limits`. The rest take only a puzzle that passes. */
  readonly variantOf: (puzzle: SharedPuzzle, limits?: Limits) => string | undefined;
  /** A new puzzle of the same kind. */
  readonly another: (puzzle: SharedPuzzle, seed: string, language: Language) => Promise<SharedPuzzle>;
  /** Nothing if what was stored is not a match of this game, or has no puzzle yet. */
  readonly pack: (
    progress: Progress,
  ) => { readonly puzzle: SharedPuzzle; readonly play: SharedPlay } | undefined;
  /** Nothing if the puzzle could not have been played so. */
  readonly read: (puzzle: SharedPuzzle, play: SharedPlay) => Showing | undefined;
  /** The `kind` of the daily of a date, if this puzzle is that daily. */
  readonly dailyKind?: (puzzle: SharedPuzzle, day: Day) => Promise<string | undefined>;
  readonly setter?: Setter;
};
