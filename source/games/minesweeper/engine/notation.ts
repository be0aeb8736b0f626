/** Moves as players type them and as they are stored: `5 7`, `f 5 7`, `c 5 7`. Rows and columns count from 1. */
import { type Size, isInside } from '../../../core/grid.js';
import type { Move } from './moves.js';

const PREFIXES = { reveal: '', flag: 'f ', chord: 'c ' };

export function parseMove(text: string): Move | undefined {
  const match = /^([fbc]?)[\s,]*([+-]?\d+)[\s,;]+([+-]?\d+)$/.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  const kind = match[1] === '' ? 'reveal' : match[1] === 'c' ? 'chord' : 'flag';
  return { kind, row: Number(match[2]) - 1, column: Number(match[3]) - 1 };
}

export function makeMove({ kind, row, column }: Move): string {
  return `${PREFIXES[kind]}${row + 1} ${column + 1}`;
}

/** Nothing unless every line is a move on a board of this size. */
export function parseLog(lines: readonly string[], size: Size): Move[] | undefined {
  const moves = lines.flatMap((line) => parseMove(line) ?? []);
  return moves.length === lines.length && moves.every((move) => isInside(size, move)) ? moves : undefined;
}
