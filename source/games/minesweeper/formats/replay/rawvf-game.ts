/** The game in a RAWVF file. docs/formats.md explains the `Ink_` headers, which say what its events cannot. */
import { fail, ok } from '../../../../core/result.js';
import type { Recording } from '../../engine/recording.js';
import { MOST_LINE_LENGTH, cleanLine } from '../cells.js';
import type { Parsed } from '../problem.js';
import { type Headers, headersOf, numbersIn, parseRawvf } from '../rawvf.js';
import { type PlayedTape, playTape } from './play-tape.js';
import { type EventName, MOST_EVENTS, type TapeEvent, eventAt, parseMoment } from './tape.js';

export const CELL_SIZE = 16;
const MOST_EVENT_LINES = 5_000_000;
const SAFE_STARTS = ['anywhere', 'marked', 'none'] as const;

/** `1.250 lr 3 1 (40 7)`. The column and the row are optional, so the pixels decide. */
const MOUSE_LINE =
  /^\s*(-?)(\d{1,9})(?:[.,](\d+))?[\s,;]+([lrm][cr]|sc|mv|mt)\b(?:[^(]*\(\s*(-?\d{1,9})[\s,;]+(-?\d{1,9})\s*\))?/i;
const MEANT_AS_MOUSE_LINE = /(?:^|\s)(?:[lrm][cr]|sc)\s/i;
/** Nearly all of a real file, and of no use here. */
const PLAIN_TRAVEL = /^[\d.]{1,13} mv [\d ]*\(-?\d+ -?\d+\)$/;
const CUT_LINE = /^\s*-?[\d.]+\s*[lrms]?$/i;
/** Such as `number3 4 2`, or its start. Whole, it would have a line end after it. */
const CELL_LINE = /^[a-z]+[\d ]*$/;

type Events = { readonly events: TapeEvent[]; readonly stopsInLine: boolean };

function readEvents(lines: Iterable<string>, from: number, cellSize: number): Parsed<Events> {
  const events: TapeEvent[] = [];
  let [line, last] = [0, ''];
  for (last of lines) {
    if (++line > MOST_EVENT_LINES) return fail({ key: 'replay-many-lines', most: MOST_EVENT_LINES });
    if (line <= from || last === '') continue;
    if (last.length > MOST_LINE_LENGTH) return fail({ key: 'rawvf-bad-event', line, value: last });
    if (PLAIN_TRAVEL.test(last)) continue;
    const match = MOUSE_LINE.exec(last) ?? MOUSE_LINE.exec(cleanLine(last));
    if (!match) {
      if (/^[\s"]*Board\s*:/i.test(last)) return fail({ key: 'several-boards', line });
      if (MEANT_AS_MOUSE_LINE.test(last)) return fail({ key: 'rawvf-bad-event', line, value: last });
      continue;
    }
    const [, sign, seconds, decimals = '', written, x, y] = match;
    const name = written.toLowerCase();
    if (x === undefined && name !== 'mt') return fail({ key: 'rawvf-bad-event', line, value: last });
    if (name === 'mv') continue;
    // As text, since 1.001 * 1000 is not 1001.
    const ms = Number(`${sign}${seconds}${decimals.padEnd(3, '0').slice(0, 3)}`) || 0;
    if (events.push(eventAt(name as EventName, ms, Number(x), Number(y), cellSize)) > MOST_EVENTS)
      return fail({ key: 'replay-too-long', most: MOST_EVENTS });
  }
  return line > from && CUT_LINE.test(last)
    ? fail({ key: 'rawvf-bad-event', line, value: last })
    : ok({ events, stopsInLine: line > from && CELL_LINE.test(last) });
}

/** Without the clicks that only take off a flag for other programs, where our zero opens it. Each is two events. */
function withoutClicks(events: TapeEvent[], clicks: readonly number[]): TapeEvent[] {
  if (clicks.length === 0) return events;
  const left = new Set(clicks);
  return events.filter((_, index) => !left.has((index >> 1) + 1));
}

function withOwnHeaders(recording: Recording, headers: Headers, marked: Recording['layout']): Recording {
  const numbers = (name: string): number[] => numbersIn(headers.get(name)?.value);
  const [timeMs = 0] = numbers('ink_timems');
  const [untimed = 0] = numbers('ink_untimed');
  const [left, right, double] = numbers('ink_clicks');
  const safeStart = SAFE_STARTS.find((each) => each === headers.get('ink_safestart')?.value);
  return {
    ...recording,
    ...(safeStart && (safeStart !== 'marked' || marked.start) && { safeStart, layout: marked }),
    ...(double !== undefined && { clicks: { left, right, double } }),
    ...(headers.has('ink_luckless') && { isLuckless: true }),
    moves: recording.moves.map((move, index) => (index < untimed ? { ...move, atMs: null } : move)),
    timeMs: Math.max(timeMs, recording.timeMs),
  };
}

/** `head` is enough of the file's `lines` to hold its board. */
export function parseRawvfGame(head: string[], lines: Iterable<string>): Parsed<PlayedTape> {
  const board = parseRawvf(head);
  if (!board.ok) return board;
  const { layout, lastLine } = board.value;
  const headers = headersOf(head.slice(0, lastLine));
  const valueOf = (name: string): string => headers.get(name)?.value.toLowerCase() ?? '';
  const isOn = (name: string): boolean => /^(on|true|yes|1)$/.test(valueOf(name));
  const square = headers.get('squaresize');
  const [cellSize = 0] = square?.value ? numbersIn(square.value) : [CELL_SIZE];
  if (square && cellSize === 0) return fail({ key: 'rawvf-bad-number', ...square });
  const events = readEvents(lines, lastLine, cellSize);
  if (!events.ok) return events;
  const openedFlags = headers.get('ink_openedflags');
  const tape = {
    layout,
    events: withoutClicks(events.value.events, numbersIn(openedFlags?.value)),
    hasQuestionMarks: isOn(valueOf('marks') ? 'marks' : 'questionmarks'),
    leftChords: isOn('superclick'),
    oddMode: isOn('superflag')
      ? 'SuperFlag'
      : [valueOf('mode'), valueOf('level')].find((mode) => mode === 'cheat' || mode === 'marathon'),
    playedAt: parseMoment(headers.get('timestamp')?.value),
    player: headers.get('player')?.value,
    program: [headers.get('program')?.value, headers.get('version')?.value].join(' '),
  };
  const played = playTape(tape, !openedFlags);
  if (!played.ok) return played;
  const { recording, field } = played.value;
  const [moveCount = 0] = numbersIn(valueOf('ink_moves'));
  const isShort =
    events.value.stopsInLine || /^w[io]n$/.test(valueOf('status')) || recording.moves.length < moveCount;
  if (field.status === 'playing' && isShort) return fail({ key: 'rawvf-cut', moves: recording.moves.length });
  return ok({ ...played.value, recording: withOwnHeaders(recording, headers, layout) });
}
