/** The slow half of the drills: making one, and going over stored games. In Ink it runs in a worker thread. */
import type { Progress } from '../../../core/match.js';
import { idFor } from '../../../store/ids.js';
import type { Recording } from '../engine/recording.js';
import { judgeRecording } from '../explain/judge/judge.js';
import type { Pattern } from '../explain/patterns/step.js';
import { restoreRecording } from '../formats/stored.js';
import { type Drill, restoreDrill, storedDrill } from './drills/drill.js';
import { generateDrill } from './drills/generate.js';
import { drillBefore, ownDrillsIn, patternsMet } from './drills/real-games.js';
import { type Study, makeMeetings } from './engine/study.js';

export type DrillRequest =
  | { readonly from: 'seed'; readonly pattern: Pattern; readonly seed: string }
  /** Without a `move`, the last. */
  | { readonly from: 'game'; readonly game: Progress; readonly move?: number }
  | { readonly from: 'recording'; readonly recording: Recording; readonly move: number }
  | { readonly from: 'attempt'; readonly position?: string; readonly focus?: string };

/** `id` is the same for one position, wherever it came from. */
export type NamedDrill = { readonly drill: Drill; readonly id: string };

function idOf(drill: Drill): string {
  const { position, focus } = storedDrill(drill);
  return idFor(`${position} ${focus}`);
}

function drillFor(request: DrillRequest): Drill | undefined {
  if (request.from === 'seed') return generateDrill(request.pattern, request.seed);
  if (request.from === 'attempt') return restoreDrill(request);
  const recording = request.from === 'game' ? restoreRecording(request.game) : request.recording;
  return recording && drillBefore(recording, request.move ?? recording.moves.length - 1);
}

export function findDrill(request: DrillRequest): NamedDrill | undefined {
  const drill = drillFor(request);
  return drill && { drill, id: idOf(drill) };
}

/** Risks come before pauses, and of each the last first. A game with hints says nothing of the player's own pace. */
function study(game: Progress): Study {
  const recording = restoreRecording(game);
  if (!recording) return { mistakes: [], met: '' };
  const mistakes = ownDrillsIn(recording, judgeRecording(recording))
    .map(({ drill, cause, move }) => ({ drill: idOf(drill), move, cause, pattern: drill.pattern }))
    .sort(
      (one, other) => Number(other.cause === 'risk') - Number(one.cause === 'risk') || other.move - one.move,
    );
  return { mistakes, met: game.hints > 0 ? '' : makeMeetings(patternsMet(recording)) };
}

export function studyGames(games: readonly Progress[]): Study[] {
  return games.map(study);
}
