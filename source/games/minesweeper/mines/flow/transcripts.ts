/** What `replay` needs of a stored match or of a replay file. Printing either loads nothing of the game's flow. */
import type { Activity, Transcript } from '../../../../arcade/contract.js';
import type { Finished } from '../../../../arcade/records/results.js';
import type { Language } from '../../../../core/language.js';
import { readRecording } from '../../commands/recording-argument.js';
import { transcriptOf } from '../../review/transcript.js';

export async function storedTranscript(result: Finished): Promise<Transcript | undefined> {
  const recording = (await import('../stored.js')).restoreRecording(result);
  return recording && transcriptOf(recording, result.outcome);
}

export function readReplay(path: string, language: Language): Transcript & { watch: Activity } {
  const recording = readRecording(path, language);
  return {
    ...transcriptOf(recording),
    watch: async (app) => (await import('./rounds.js')).reviewOf(recording)(app),
  };
}
