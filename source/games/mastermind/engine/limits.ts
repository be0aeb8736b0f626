export const LIMITS = {
  pegs: { least: 3, most: 8 },
  colors: { least: 2, most: 10 },
  tries: { least: 4, most: 20 },
} as const;

export type Config = { pegs: number; colors: number; tries: number; repeats: boolean };

export const DEFAULT_CONFIG: Config = { pegs: 4, colors: 6, tries: 10, repeats: true };

/** There is one daily a day, in every language. */
export const DAILY_KIND = 'code';
