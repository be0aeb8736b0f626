/** What one visitor, and a whole room, may use. docs/together.md states them. */
import type { Space } from '../../world/terminal.js';
import type { Limits } from '../../world/world.js';

const MINUTE_MS = 60_000;

export const USUAL_VISITORS = 60;
export const MOST_VISITORS = 200;

export const VISITOR_LIMITS: Limits = { boardSide: 50, keysASecond: 40 };
export const INPUT_BYTES_A_SECOND = 32 * 1024;

export const SMALLEST_WINDOW: Space = { columns: 10, rows: 4 };
export const LARGEST_WINDOW: Space = { columns: 300, rows: 100 };
/** A window that is being dragged is drawn no more often than this. */
export const RESIZE_EVERY_MS = 200;
/** Output that a visitor has not taken. Past it their connection is dropped, and their game waits for them. */
export const MOST_BACKLOG_BYTES = 1024 * 1024;

/** With no key pressed: before giving a name, while connected, and after dropping out. */
export const IDLE_MS = { unnamed: 5 * MINUTE_MS, connected: 60 * MINUTE_MS, dropped: 15 * MINUTE_MS };

export const MOST_PLAYERS = 1000;
export const MOST_RESULTS = 50_000;
export const MOST_FILES_A_VISIT = 2000;
export const MOST_MOVES = 10_000;
