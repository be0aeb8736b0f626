/** Plays a tape's buttons on its board, and keeps the moves that they make. */
import { isInside, sizeOf, toIndex } from '../../../../core/grid.js';
import { fail, ok } from '../../../../core/result.js';
import { FLAG, type Field, createField, isRevealed, layoutFrom } from '../../buscaminas.js';
import {
  type Button,
  type ButtonResult,
  type Buttons,
  NO_CLICKS,
  RELEASED,
  afterButton,
  withClick,
} from '../../engine/buttons.js';
import { type Recording, type TimedMove, applyRecorded } from '../../engine/recording.js';
import type { Parsed } from '../problem.js';
import { type EventName, type Tape, tidyName } from './tape.js';

const BUTTONS: Record<string, Button> = { l: 'left', s: 'left', r: 'right', m: 'middle' };
/** A clock may stumble, but one that goes further back than this belongs to a damaged file. */
const MOST_MS_BACK = 1000;

function afterEvent(held: Buttons, name: EventName, canFlag: boolean): ButtonResult {
  if (name === 'pf') return { buttons: held, kind: 'flag', click: 'right' };
  if (name === 'cc' && held.left) return afterEvent(held, 'rc', canFlag);
  if (name === 'cc') return afterEvent({ ...held, right: true }, 'lc', canFlag);
  const button = BUTTONS[name[0]];
  const isPress = name.length === 1 ? !held[button] : name[1] === 'c';
  return afterButton(
    held,
    { type: isPress ? 'press' : 'release', button, withShift: name === 'sc' },
    canFlag,
  );
}

/** `field` is the board as the game left it. */
export type PlayedTape = Pick<Tape, 'playedAt'> & { readonly recording: Recording; readonly field: Field };

/** A question mark is a hidden cell to the engine, so the click that wipes one makes no move. */
export function playTape(tape: Tape, sparesFlags = true): Parsed<PlayedTape> {
  if (tape.oddMode !== undefined) return fail({ key: 'replay-mode', mode: tape.oddMode });
  const { mines } = tape.layout;
  const size = sizeOf(mines);
  const moves: TimedMove[] = [];
  const questioned = new Set<number>();
  let { hasQuestionMarks } = tape;
  let [field, held, clicks] = [createField(mines), RELEASED, NO_CLICKS];
  let beganAt: number | undefined;
  let timeMs = 0;

  for (const event of tape.events) {
    if (field.status !== 'playing') break;
    const { name, ms, row, column } = event;
    if (name === 'mt') {
      hasQuestionMarks = !hasQuestionMarks;
      continue;
    }
    const cell = isInside(size, event) ? field.board[row][column] : undefined;
    const result = afterEvent(held, name, cell !== undefined && !isRevealed(cell));
    const isLeftChord = tape.leftChords && result.kind === 'reveal' && cell !== undefined && isRevealed(cell);
    const { kind, click } = isLeftChord ? ({ kind: 'chord', click: 'double' } as const) : result;
    held = result.buttons;
    if (click) clicks = withClick(clicks, click);
    if (!kind || cell === undefined) continue;
    if (kind === 'flag' && questioned.delete(toIndex(size, event))) continue;
    if (kind === 'flag' && cell === FLAG && hasQuestionMarks) questioned.add(toIndex(size, event));
    const next = applyRecorded({ sparesFlags }, field, { kind, row, column });
    if (next === field) continue;
    field = next;
    if (kind === 'reveal') beganAt ??= ms;
    const atMs = ms - (beganAt ?? ms);
    if (atMs < timeMs - MOST_MS_BACK) return fail({ key: 'replay-clock', move: moves.length + 1 });
    timeMs = Math.max(timeMs, atMs);
    moves.push({ kind, row, column, atMs: timeMs });
  }
  if (moves.length === 0) return fail({ key: 'no-game' });

  if (tape.mustWin && field.status !== 'won') return fail({ key: 'replay-mode', mode: '65535' });
  const [player, program] = [tidyName(tape.player), tidyName(tape.program)];
  const recording = {
    ...usualStart({ layout: tape.layout, moves }),
    moves,
    clicks,
    timeMs,
    sparesFlags,
    ...(tape.isLuckless && { isLuckless: true }),
    ...(player && { player }),
    ...(program && { program }),
  };
  return ok({ recording, field, playedAt: tape.playedAt });
}

/** These programs deal the mines around the first reveal, so one that hit a mine was on a board made before. */
export function usualStart({
  layout: { mines },
  moves,
}: Pick<Recording, 'layout' | 'moves'>): Pick<Recording, 'layout' | 'safeStart'> {
  const first = moves.find(({ kind }) => kind === 'reveal');
  if (!first) return { layout: { mines }, safeStart: 'anywhere' };
  const layout = layoutFrom(mines, { row: first.row, column: first.column });
  return { layout, safeStart: layout.start ? 'anywhere' : 'none' };
}
