import { NO_CLICKS, withClick } from '../../engine/buttons.js';
import type { Recording } from '../../engine/recording.js';
import type { MinesState } from './state.js';

const CLICKS = { reveal: 'left', flag: 'right', chord: 'double' } as const;

/** Nothing before the deal. */
export function recordingOf({ puzzle, moves, clock }: MinesState): Recording | undefined {
  const { layout, seed, deal } = puzzle;
  if (!layout) return undefined;
  const givenStart = layout.start ? 'marked' : 'none';
  const dealtStart = deal === 'random' ? 'none' : 'anywhere';
  return {
    layout,
    moves: moves.map((move) => ({ ...move, atMs: null })),
    clicks: moves.reduce((clicks, { kind }) => withClick(clicks, CLICKS[kind]), NO_CLICKS),
    timeMs: Math.round(clock.banked),
    safeStart: seed === null ? givenStart : dealtStart,
    sparesFlags: false,
  };
}
