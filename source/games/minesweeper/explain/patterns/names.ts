/** The community's names for the ways to decide a cell, from the easiest. docs/hints.md draws them. */
export const PATTERNS = [
  'single',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduction',
  'hole',
  'triangle',
  'corner',
  'chain',
  'count',
] as const;

export type Pattern = (typeof PATTERNS)[number];
