/** A game as `replay --json` and `--to rawvf` give it. */
import type { Transcript } from '../../../arcade/contract.js';
import type { Outcome } from '../../../core/match.js';
import { shapeOf } from '../buscaminas.js';
import { estimatedMs } from '../engine/measures.js';
import { parOf } from '../engine/par/par.js';
import type { Recording } from '../engine/recording.js';
import { type Judgement, weighRecording } from '../explain/judge/weigh.js';
import { rawvfPieces } from '../formats/make-rawvf.js';

export function reportOf(
  { layout, moves, clicks, timeMs }: Recording,
  judgement: Judgement,
  outcome?: Outcome,
): ReturnType<Transcript['toJson']> & Record<string, unknown> {
  const { width, height, mineCount } = shapeOf(layout.mines);
  const found = parOf(layout.mines);
  const isLost = (outcome ?? judgement.outcome) === 'lost';
  function* judged(): Generator<object> {
    for (const [index, { kind, row, column, atMs }] of moves.entries()) {
      const { verdict, risk } = judgement.moves[index];
      yield { kind, cell: [row + 1, column + 1], atMs, verdict, risk };
    }
  }
  return {
    width,
    height,
    mines: mineCount,
    outcome: outcome ?? judgement.outcome,
    timeMs,
    bbbv: judgement.bbbv,
    solvedBbbv: judgement.solvedBbbv,
    zini: found?.zini ?? null,
    par: found?.par ?? null,
    estimatedMs: (isLost ? estimatedMs(timeMs, judgement.solvedBbbv, judgement.bbbv) : undefined) ?? null,
    clicks: { left: clicks.left, right: clicks.right, double: clicks.double },
    moves: judged(),
  };
}

/** `outcome` is the one in the history, where a game that was given up is lost. */
export function transcriptOf(recording: Recording, outcome?: Outcome): Transcript {
  return {
    toJson: () => reportOf(recording, weighRecording(recording), outcome),
    toRawvf: () => rawvfPieces(recording),
  };
}
