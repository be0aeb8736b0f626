import type { Call } from '../../../arcade/contract.js';
import { faultIn } from '../../../core/fault.js';
import type { Recording } from '../engine/recording.js';
import { parseRecording } from '../formats/recording.js';
import { MAX_REPLAY_BYTES } from '../formats/replay/tape.js';
import { describeFormatProblem } from '../formats/messages.js';

/** The game in a replay file, or on standard input for `-`. */
export function readRecording({ files, language }: Call, path: string): Recording {
  const recording = parseRecording(files.read(path, MAX_REPLAY_BYTES));
  if (recording.ok) return recording.value;
  throw faultIn(path, describeFormatProblem(recording.error, language));
}
