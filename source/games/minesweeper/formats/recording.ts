/** Replay files in. The content tells the format, never a file's name. */
import { decodeText } from '../../../core/decode.js';
import { fail, ok } from '../../../core/result.js';
import type { Recording } from '../engine/recording.js';
import { parseBoard } from './board.js';
import { firstLines, linesOf } from './cells.js';
import { parseMbf } from './mbf.js';
import type { Parsed } from './problem.js';
import { looksLikeRawvf } from './rawvf.js';
import { parseBinaryReplay } from './replay/binary.js';
import { type PlayedTape, playTape } from './replay/play-tape.js';
import { parseRawvfGame } from './replay/rawvf-game.js';
import { MAX_REPLAY_BYTES } from './replay/tape.js';

/** The game in an AVF, RMV, EVF or RAWVF file. */
export function parseReplay(bytes: Uint8Array): Parsed<PlayedTape> {
  if (bytes.length > MAX_REPLAY_BYTES) return fail({ key: 'too-large', mostBytes: MAX_REPLAY_BYTES });
  if (parseMbf(bytes).ok) return fail({ key: 'no-game' });
  const tape = parseBinaryReplay(bytes);
  if (tape) return tape.ok ? playTape(tape.value) : tape;
  const text = decodeText(bytes);
  const head = firstLines(text);
  if (looksLikeRawvf(head)) return parseRawvfGame(head, linesOf(text));
  const board = parseBoard(bytes);
  if (board.ok) return fail({ key: 'no-game' });
  return board.error.key === 'empty' || board.error.key === 'foreign' ? board : fail({ key: 'no-replay' });
}

export function parseRecording(bytes: Uint8Array): Parsed<Recording> {
  const played = parseReplay(bytes);
  return played.ok ? ok(played.value.recording) : played;
}
