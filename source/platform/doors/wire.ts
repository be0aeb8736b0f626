/**
 * What the page and the web door say to each other. The page sends a `Join`, and after it keys as binary messages
 * and each `Resize` as text. The door sends the terminal's text, or an empty text to show that it is still there.
 */
import type { Language } from '../../core/language.js';
import type { Space } from '../../world/terminal.js';

/** Relative to the page. */
export const SOCKET_PATH = 'socket';

export type Resize = { readonly type: 'resize'; readonly size: Space };
export type Join = {
  readonly type: 'join';
  readonly code: string;
  readonly token: string;
  readonly size: Space;
  readonly language?: Language;
};

/** The WebSocket close codes after which the page does not try again by itself. */
export const ENDINGS = { over: 4000, wrongCode: 4001, full: 4002 } as const;

export const LONGEST_MESSAGE = 16_384;
export const LONGEST_CODE = 256;

/** How often a door asks after a visitor, and shows that it is still there. */
export const BEAT_MS = 5000;
