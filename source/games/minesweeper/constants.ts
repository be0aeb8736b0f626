/** The size of the classic board. Everything else follows from these two. */
export const ANCHO_TABLERO: number = 8;
export const ALTO_TABLERO: number = 8;

const MINE_PERCENT = 15;

/** 15% of the cells, rounded half to even. Whole numbers throughout, so that a half is exactly a half. */
export function classicMineCount(width: number, height: number): number {
  const hundredths = width * height * MINE_PERCENT;
  const whole = Math.floor(hundredths / 100);
  const rest = hundredths % 100;
  return rest > 50 || (rest === 50 && whole % 2 === 1) ? whole + 1 : whole;
}

export const NUM_MINAS: number = classicMineCount(ANCHO_TABLERO, ALTO_TABLERO);

export const MIN_SIDE = 2;
export const MAX_SIDE = 500;

export const LEVELS = {
  beginner: { width: 9, height: 9, mineCount: 10 },
  intermediate: { width: 16, height: 16, mineCount: 40 },
  expert: { width: 30, height: 16, mineCount: 99 },
  evil: { width: 30, height: 20, mineCount: 130 },
} as const;
export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** The level of the daily board, unless another is asked for. */
export const DAILY_LEVEL: Level = 'intermediate';

/** What `--deal` takes. */
export const DEALS = ['no-guess', 'opening', 'safe', 'random'] as const;
export type BasicDeal = (typeof DEALS)[number];

/** How much thought a no-guess board takes. */
export const LOGICS = ['simple', 'normal', 'deep'] as const;
export type Logic = (typeof LOGICS)[number];

/** The no-guess deal of `normal` logic is `no-guess`, and the others go by their logic. */
export const ALL_DEALS = [...DEALS, 'simple', 'deep'] as const;
export type Deal = (typeof ALL_DEALS)[number];

/** Unless a logic is asked for, `evil` is deep and the rest normal. Only the no-guess deal has one. */
export function dealOf(deal: BasicDeal, logic: Logic | undefined, level?: Level): Deal {
  const wanted = logic ?? (level === 'evil' ? 'deep' : 'normal');
  return deal === 'no-guess' && wanted !== 'normal' ? wanted : deal;
}
