/** A game as RAWVF, which other programs play as it went and we read back whole. */
import { type Position, samePosition } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { VERSION } from '../../../core/version.js';
import { type Cell, FLAG, type Field, createField, isRevealed } from '../buscaminas.js';
import { CLICK_OF } from '../engine/buttons.js';
import { measure } from '../engine/measures.js';
import type { Move } from '../engine/moves.js';
import { type Recording, applyRecorded } from '../engine/recording.js';
import { changesBetween } from '../engine/timeline.js';
import { type Header, rawvfHead, startHeader } from './rawvf.js';
import { usualStart } from './replay/play-tape.js';
import { CELL_SIZE } from './replay/rawvf-game.js';
import { MOST_EVENTS, tidyName } from './replay/tape.js';

const KINDS: readonly Move['kind'][] = ['reveal', 'flag', 'chord'];
const BUTTONS = { reveal: 'l', flag: 'r', chord: 'm' };

/** `opensFlag` marks a click that the player never made. */
type Written = Move & { readonly ms: number; readonly opensFlag?: boolean };

function seconds(ms: number): string {
  return `${Math.floor(ms / 1000)}.${String(ms % 1000).padStart(3, '0')}`;
}

/** Moves with no time share evenly the time that they took together. */
function timesOf({ moves, timeMs }: Recording, untimed: number): number[] {
  const first = moves.findIndex(({ kind }) => kind === 'reveal');
  const last = Math.min(untimed, moves.length - 1);
  const until = moves[untimed]?.atMs ?? timeMs;
  return moves.map(({ atMs }, index) => {
    if (index >= untimed) return Math.round(atMs ?? 0);
    return first < 0 || index <= first ? 0 : Math.round((until * (index - first)) / (last - first));
  });
}

function flagsOpened(before: Field, after: Field): Position[] {
  return changesBetween(before.board, after.board).filter((change) => change.before === FLAG);
}

/** Other programs' zeros spare a flag, so where ours opened one it is taken off first. */
function clicksOf(
  recording: Recording,
  times: number[],
): { clicks: Written[]; field: Field; beforeLast: Field } {
  const clicks: Written[] = [];
  let field = createField(recording.layout.mines);
  let beforeLast = field;
  recording.moves.forEach(({ kind, row, column }, index) => {
    const next = applyRecorded(recording, field, { kind, row, column });
    const ms = times[index];
    if (kind !== 'flag' && !recording.sparesFlags)
      for (const at of flagsOpened(field, next))
        clicks.push({ kind: 'flag', row: at.row, column: at.column, ms, opensFlag: true });
    clicks.push({ kind, row, column, ms });
    [beforeLast, field] = [field, next];
  });
  return { clicks, field, beforeLast };
}

/** A cell on which a click of that kind changes nothing: a chord needs a covered one, and the others an open one. */
function idleCell({ board }: Field, kind: Move['kind']): Position | undefined {
  const isIdle = (cell: Cell): boolean => isRevealed(cell) !== (kind === 'chord');
  const row = board.findIndex((cells) => cells.some(isIdle));
  return row < 0 ? undefined : { row, column: board[row].findIndex(isIdle) };
}

/**
 * Of the clicks that changed nothing only the count is known. They go on the board, since the format's reference
 * parser counts none beside it. Nothing if they cannot.
 */
function wastedClicks({ clicks, moves }: Recording, field: Field, ms: number): Written[] | undefined {
  const wasted: Written[][] = [];
  for (const kind of KINDS) {
    const count = clicks[CLICK_OF[kind]] - moves.filter((move) => move.kind === kind).length;
    const at = idleCell(field, kind);
    if (count < 0 || count > MOST_EVENTS / 30 || (count > 0 && !at)) return undefined;
    if (at) wasted.push(range(count).map(() => ({ kind, ...at, ms })));
  }
  return wasted.flat();
}

function eventLines({ kind, row, column, ms }: Written): string {
  const pixel = (cell: number): number => cell * CELL_SIZE + CELL_SIZE / 2;
  const line = (action: string): string =>
    `${seconds(ms)} ${BUTTONS[kind]}${action} ${column + 1} ${row + 1} (${pixel(column)} ${pixel(row)})\n`;
  return line('c') + line('r');
}

function startHeaders(recording: Recording): Header[] {
  const usual = usualStart(recording);
  const { safeStart, layout } = recording;
  if (safeStart === usual.safeStart && samePosition(layout.start, usual.layout.start)) return [];
  return [['Ink_SafeStart', safeStart], startHeader(layout)];
}

/** The file in pieces, with its last line end. */
export function* rawvfPieces(recording: Recording): Generator<string> {
  const { layout, moves, timeMs, sparesFlags } = recording;
  const untimed = moves.findLastIndex(({ atMs }) => atMs === null) + 1;
  const times = timesOf(recording, untimed);
  const { clicks: made, field, beforeLast } = clicksOf(recording, times);
  const lastMs = times.at(-1) ?? 0;
  const wasted = wastedClicks(recording, beforeLast, lastMs);
  // Nothing counts once the game is over, so they come before its last move.
  const clicks = [...made.slice(0, -1), ...(wasted ?? []), ...made.slice(-1)];
  const opened = clicks.flatMap(({ opensFlag }, index) => (opensFlag ? [index + 1] : []));
  const { left, right, double } = recording.clicks;
  const isOver = field.status !== 'playing';
  const head = rawvfHead(layout, [
    ['Program', tidyName(recording.program) ?? `buscaminas-ink ${VERSION}`],
    ['Player', tidyName(recording.player)],
    ['Marks', 'Off'],
    ['Time', seconds(Math.round(timeMs))],
    ['BBBV', measure(layout.mines).bbbv],
    ['Status', isOver ? field.status : undefined],
    ['Ink_Moves', moves.length],
    ...startHeaders(recording),
    ['Ink_Untimed', untimed || undefined],
    ['Ink_TimeMs', Math.round(timeMs) > lastMs ? Math.round(timeMs) : undefined],
    ['Ink_Clicks', wasted ? undefined : `${left} ${right} ${double}`],
    ['Ink_OpenedFlags', sparesFlags ? undefined : opened.join(' ') || 'none'],
    ['Ink_Luckless', recording.isLuckless ? 'on' : undefined],
  ]);
  // The reference parser crashes on a `won` that has a time.
  const ending = { playing: '', won: 'won\n', lost: `${seconds(lastMs)} boom\n` }[field.status];
  yield `${head}\n0.000 start\n`;
  for (const click of clicks) yield eventLines(click);
  yield ending;
}
