/** What a game tells `makeContest` of itself, and the limits that rounds and challenges put on its play. */
import type { Day } from '../../core/calendar.js';
import type { Language } from '../../core/language.js';
import type { Progress } from '../../core/match.js';
import { excerpt } from '../../core/text.js';
import type { LineIo } from '../../ui/line/line-io.js';
import { type Word, parseWord } from '../../ui/messages/common.js';
import type { Exit, LineSession, Playable } from '../../ui/playable.js';
import type { Limits } from '../../world/world.js';
import type {
  App,
  Contest,
  Game,
  MoveLog,
  Performance,
  SharedPlay,
  SharedPuzzle,
  Showing,
  Terms,
} from '../contract.js';
import type { OpenMatch } from './recorder.js';

/** A match with all that it takes to play it. */
export type ReadyMatch<State extends MoveLog, Action, Data> = {
  readonly game: Game<State, Action, Data>;
  readonly state: State;
  readonly data: Data;
  /** What to tell the player of a change that the game's own screen knows nothing of. */
  readonly remark?: (before: State, after: State) => string | undefined;
};

/** Here a puzzle is the state of a match before its first move. */
export type ContestRules<State extends MoveLog, Action, Data> = Pick<
  Contest,
  'ranksBy' | 'countsShare' | 'variants' | 'describeTries' | 'setter'
> & {
  readonly game: Game<State, Action, Data>;
  readonly deal: (variant: string, seed: string, language: Language) => Promise<State>;
  /** Only where the stored variant says more than the kind of puzzle, such as where it came from. */
  readonly variantOf?: (puzzle: State) => string;
  /** Only where the variant does not say all that `deal` must know. */
  readonly another?: (puzzle: State, seed: string) => State;
  /** The puzzle of a match at any of its moves. Nothing if it has none yet. */
  readonly packPuzzle: (state: State) => SharedPuzzle | undefined;
  /** The bytes may be anyone's. */
  readonly readPuzzle: (puzzle: SharedPuzzle, limits?: Limits) => State | undefined;
  readonly packPlay: (state: State) => SharedPlay;
  readonly readPlay: (puzzle: State, play: SharedPlay) => Showing | undefined;
  readonly measure: (state: State, now: number) => Performance;
  readonly dailyKind?: (puzzle: State, day: Day) => Promise<string | undefined>;
  /** The commands of its key table that no round has, and those that no challenge has either. */
  readonly barred?: { readonly inRounds?: readonly string[]; readonly always?: readonly string[] };
  readonly stage: (
    app: App,
    match: OpenMatch<State>,
    terms: Terms,
  ) => Promise<ReadyMatch<State, Action, Data>>;
};

export function equalBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

// A puzzle or a play that is a few short texts, as those of the word games are.

export function packTexts(texts: readonly string[]): Uint8Array {
  return new TextEncoder().encode(texts.join('\n').replace(/\n+$/, ''));
}

export function readTexts(bytes: Uint8Array): string[] {
  return bytes.length === 0 ? [] : new TextDecoder().decode(bytes).split('\n');
}

/** A match for a game's own `restore` to check, as it checks a stored one. */
export function asStored(puzzle: unknown, moves: readonly string[] = []): Progress {
  return { puzzle, moves, variant: '', elapsedMs: 0, hints: 0, undos: 0 };
}

/** Ends a game's loop of prompts from inside it. */
class Over extends Error {}

type LineLimits = {
  readonly words: readonly Word[];
  readonly refusal: (word: string, language: Language) => string;
  /** Whether the game gets to print how it ended. */
  readonly showsEnding: boolean;
};

/** A game's loop of prompts, which refuses some words and stops with the game, where it would offer another. */
export function limitedLines<State, Action, Data>(
  { playLines, outcome }: Playable<State, Action, Data>,
  { words, refusal, showsEnding }: LineLimits,
): (session: LineSession<State, Action, Data>, io: LineIo) => Promise<Exit> {
  return async (session, io) => {
    async function ask(prompt: string): Promise<string> {
      if (outcome(session.state)) throw new Over();
      for (;;) {
        const line = await io.ask(prompt);
        const [first] = line.trim().split(/\s/, 1);
        if (!words.some((word) => word === parseWord(first))) return line;
        io.print(refusal(excerpt(first), io.look.language));
      }
    }

    const limited: LineSession<State, Action, Data> = {
      ...session,
      get state() {
        return session.state;
      },
      async dispatch(action) {
        const state = await session.dispatch(action);
        if (!showsEnding && outcome(state)) throw new Over();
        return state;
      },
    };

    try {
      return (await playLines?.(limited, { ...io, ask })) ?? 'done';
    } catch (error) {
      if (error instanceof Over) return 'done';
      throw error;
    }
  };
}
