/** A recording being watched. A step is a number of moves made: 0 is before the first. */
import type { Position } from '../../../../core/grid.js';
import { type Field, type Shape, countSafe, flagsOn, shapeOf } from '../../buscaminas.js';
import { CLICK_OF, NO_CLICKS, withClick } from '../../engine/buttons.js';
import { type Recording, type TimedMove, timelineOf } from '../../engine/recording.js';
import type { Timeline } from '../../engine/timeline.js';
import type { JudgedMove } from '../../explain/judge/weigh.js';
import type { CoachRequest, Coached } from '../../explain/requests.js';
import { viewOf } from '../../solver/view.js';
import type { Appraisal } from '../judge/appraise.js';

/** The kinds of move that can be jumped to. */
export type Moment = 'needless' | 'forced' | 'slow' | 'costly';

/** The actions that need the judgement. */
export type Seeking =
  { readonly type: 'jump'; readonly to: Moment; readonly by: 1 | -1 } | { readonly type: 'par' };

/** A hint or the odds, for the position at a step. It has no request where there is nothing to work out. */
export type Help = {
  readonly kind: 'hint' | 'odds';
  readonly step: number;
  readonly request?: CoachRequest;
  /** The last odds stay up while the next are worked out. */
  readonly answer?: Coached;
};

export type ReviewState = {
  readonly recording: Recording;
  readonly shape: Shape;
  readonly fieldAt: Timeline;
  /** The indexes of the moves that take a flag off. */
  readonly unflags: ReadonlySet<number>;
  readonly isTimed: boolean;
  /** Where each step lies on the timeline: its milliseconds, or its own number where no time was kept. */
  readonly places: readonly number[];
  readonly step: number;
  /** On the timeline, from this step's place up to the next one's. */
  readonly playhead: number;
  /** What is spoken of: the whole game, the move just made, or the one about to be. */
  readonly focus: 'summary' | 'last' | 'next';
  /** While it plays, the moment at which the playhead was where it is. */
  readonly playingAt?: number;
  readonly speed: number;
  /** Missing while the coach works it out. */
  readonly judgement?: Appraisal;
  /** What was asked for before the judgement came. */
  readonly waiting?: Seeking;
  /** The kind of move that a jump has stopped before. One move can be of several. */
  readonly sought?: Moment;
  readonly help?: Help;
  /** A jump found nothing of this kind. */
  readonly lacks?: Moment | 'par';
  /** While the par line is watched, the review of the game. The line itself is never judged: it knows the mines. */
  readonly game?: ReviewState;
};

function unflagsIn(moves: readonly TimedMove[]): Set<number> {
  const flagged = new Set<string>();
  const unflags = new Set<number>();
  moves.forEach(({ kind, row, column }, index) => {
    if (kind !== 'flag') return;
    if (flagged.delete(`${row} ${column}`)) unflags.add(index);
    else flagged.add(`${row} ${column}`);
  });
  return unflags;
}

export function startReview(recording: Recording): ReviewState {
  const { layout, moves } = recording;
  const isTimed = moves.every(({ atMs }) => atMs !== null) && Boolean(moves.at(-1)?.atMs);
  const places = [0, ...moves.map(({ atMs }, index) => (isTimed ? Number(atMs) : index + 1))];
  return {
    recording,
    shape: shapeOf(layout.mines),
    fieldAt: timelineOf(recording),
    unflags: unflagsIn(moves),
    isTimed,
    places,
    step: moves.length,
    playhead: places[moves.length],
    focus: 'summary',
    speed: 1,
  };
}

export function lastStep({ recording }: ReviewState): number {
  return recording.moves.length;
}

export function lengthOf({ places }: Pick<ReviewState, 'places'>): number {
  return places[places.length - 1];
}

/** A game without times can only be stepped through. */
export function isPlayable({ isTimed, game }: ReviewState): boolean {
  return isTimed || game !== undefined;
}

export type Subject = { readonly index: number; readonly move: TimedMove; readonly judged?: JudgedMove };

/** The move that is spoken of, if any. */
export function subjectOf({ recording, judgement, step, focus }: ReviewState): Subject | undefined {
  const index = focus === 'next' ? step : step - 1;
  if (focus === 'summary' || index < 0) return undefined;
  return { index, move: recording.moves[index], judged: judgement?.moves[index] };
}

export function fieldOf({ fieldAt, step }: ReviewState): Field {
  return fieldAt(step);
}

/** The cell of the move that is spoken of, or else of the last one made. */
export function cellOf(state: ReviewState): Position | undefined {
  return subjectOf(state)?.move ?? state.recording.moves[state.step - 1];
}

/** The move that is spoken of if there is something to learn from it; in the summary, the last mistake. */
export function moveToDrill(state: ReviewState): number | undefined {
  if (state.focus === 'summary') return state.judgement?.needless.at(-1);
  const { index, judged } = subjectOf(state) ?? {};
  return judged?.verdict === 'needless' || judged?.isSlow ? index : undefined;
}

/** The game so far, to play on from: a lost one goes back before its last move, and a won one to its start. */
export function soFar(state: ReviewState): Recording {
  const { recording, step } = state;
  const moves = recording.moves.slice(0, { playing: step, lost: step - 1, won: 0 }[fieldOf(state).status]);
  const clicks = moves.reduce((sum, { kind }) => withClick(sum, CLICK_OF[kind]), NO_CLICKS);
  return { ...recording, moves, clicks, timeMs: moves.at(-1)?.atMs ?? 0 };
}

// Hints and odds at any step: what to ask the coach, and what to do with its answer.

/** Whether the first cell is still to be opened, and known to be safe. */
export function isAtSafeStart(state: ReviewState): boolean {
  const { status, safeLeft } = fieldOf(state);
  return state.recording.safeStart !== 'none' && status === 'playing' && safeLeft === countSafe(state.shape);
}

/** A mine leaves the board as it was, so after a loss this asks about what the player saw. */
function requestFor(state: ReviewState, kind: Help['kind']): CoachRequest | undefined {
  const { board, status } = fieldOf(state);
  if (status === 'won' || isAtSafeStart(state)) return undefined;
  const view = viewOf(board, state.shape.mineCount);
  return kind === 'odds'
    ? { view, wantsOdds: true }
    : { view, hintWithFlags: flagsOn(board), near: cellOf(state) };
}

/** From the summary, help is about the last position. A hint is there to be read, so it stops the replay. */
export function toggleHelp(state: ReviewState, kind: Help['kind']): ReviewState {
  if (state.help?.kind === kind) return { ...state, help: undefined };
  return {
    ...state,
    focus: state.focus === 'summary' ? 'last' : state.focus,
    playingAt: kind === 'hint' ? undefined : state.playingAt,
    help: { kind, step: state.step, request: requestFor(state, kind) },
  };
}

/** A hint is for one position, and the odds follow the game. Those of a later step have no figure for some cells. */
export function withHelpInStep(state: ReviewState): ReviewState {
  const { help, step } = state;
  if (!help || help.step === step) return state;
  if (help.kind === 'hint') return { ...state, help: undefined };
  const request = requestFor(state, 'odds');
  const answer = request && step > help.step ? help.answer : undefined;
  return { ...state, help: { kind: 'odds', step, request, answer } };
}

export function takeAnswer(state: ReviewState, answer: Coached): ReviewState {
  return state.help ? { ...state, help: { ...state.help, request: undefined, answer } } : state;
}
