/** The boards and the replays that a command line names. */
import type { Call } from '../../../arcade/contract.js';
import { faultIn } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { excerpt } from '../../../core/text.js';
import type { Layout } from '../buscaminas.js';
import type { Recording } from '../engine/recording.js';
import { looksLikeBoardId, parseBoard } from '../formats/board.js';
import { describeFormatProblem } from '../formats/messages.js';
import { MAX_REPLAY_BYTES } from '../formats/replay/tape.js';

/** What a `BOARD` argument holds, and what a message calls it. */
type Source = { readonly name: string; readonly bytes: Uint8Array };

export function readSource({ files }: Call, argument: string): Source {
  return looksLikeBoardId(argument) && !files.facts(argument)
    ? { name: excerpt(argument), bytes: Buffer.from(argument) }
    : { name: argument, bytes: files.read(argument, MAX_REPLAY_BYTES) };
}

export function boardIn({ name, bytes }: Source, language: Language): Layout {
  const layout = parseBoard(bytes);
  if (layout.ok) return layout.value;
  throw faultIn(name, describeFormatProblem(layout.error, language));
}

/** A `BOARD` argument: a board or replay file, `-` for standard input, a Tatham ID or link, or a share code. */
export function readBoard(call: Call, argument: string): Layout {
  return boardIn(readSource(call, argument), call.language);
}

/** The game in a replay file, or on standard input for `-`. */
export async function readRecording({ files, language }: Call, path: string): Promise<Recording> {
  // A game that only opens a board starts sooner without it.
  const { parseRecording } = await import('../formats/recording.js');
  const recording = parseRecording(files.read(path, MAX_REPLAY_BYTES));
  if (recording.ok) return recording.value;
  throw faultIn(path, describeFormatProblem(recording.error, language));
}
