/** What `replay` needs of a stored match or of a replay file. Printing either loads nothing of the game's flow. */
import type { Activity, Call, Transcript } from '../../../arcade/contract.js';
import type { Finished } from '../../../store/results.js';
import { readRecording } from './arguments.js';
import { transcriptOf } from '../review/transcript.js';

export async function storedTranscript(result: Finished): Promise<Transcript | undefined> {
  const recording = (await import('../formats/stored.js')).restoreRecording(result);
  return recording && transcriptOf(recording, result.outcome);
}

export async function readReplay(call: Call, path: string): Promise<Transcript & { watch: Activity }> {
  const recording = await readRecording(call, path);
  return {
    ...transcriptOf(recording),
    watch: async (app) => (await import('./rounds.js')).reviewOf(recording)(app),
  };
}
