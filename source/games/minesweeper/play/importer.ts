/** Other programs' replays, as finished matches for the history. */
import type { Importer } from '../../../arcade/contract.js';
import { fail, ok } from '../../../core/result.js';
import { fieldFigures } from '../board/effort.js';
import type { Recording } from '../engine/recording.js';
import { makeCode } from '../formats/code.js';
import { describeFormatProblem } from '../formats/messages.js';
import { parseReplay } from '../formats/recording.js';
import { MAX_REPLAY_BYTES } from '../formats/replay/tape.js';
import { importedProgress, restoreRecording } from '../formats/stored.js';

/** The board and the moves. A format may lose the marked cell, the names or the idle clicks, and is still the game. */
function fingerprint({ layout: { mines } }: Recording, moves: readonly string[]): string {
  return `${makeCode({ mines })} ${moves.join()}`;
}

export const importer: Importer = {
  mostBytes: MAX_REPLAY_BYTES,

  read(bytes, language) {
    const played = parseReplay(bytes);
    if (!played.ok) return fail(describeFormatProblem(played.error, language));
    const { recording, field, playedAt } = played.value;
    const flags = recording.moves.filter(({ kind }) => kind === 'flag').length;
    if (flags === recording.moves.length) return fail(describeFormatProblem({ key: 'no-game' }, language));
    const progress = importedProgress(recording);
    return ok({
      progress,
      status: field.status,
      playedAt,
      figures: fieldFigures(field, recording.clicks, flags),
      fingerprint: fingerprint(recording, progress.moves),
    });
  },

  fingerprintOf(progress) {
    const recording = restoreRecording(progress);
    return recording && fingerprint(recording, progress.moves);
  },
};
