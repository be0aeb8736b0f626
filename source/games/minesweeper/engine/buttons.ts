/** From mouse buttons to moves, by the rules that competitive Minesweeper programs share. Play and replay files both use it. */
import type { Move } from './moves.js';

export type Button = 'left' | 'right' | 'middle';

type ButtonEvent = {
  readonly type: 'press' | 'release';
  readonly button: Button;
  /** With Shift, the left button chords. */
  readonly withShift?: boolean;
};

/** How a click is counted, whether or not it changes the board. */
export type Click = 'left' | 'right' | 'double';
export type Clicks = Readonly<Record<Click, number>>;

/** How a move counts when no mouse button says so. */
export const CLICK_OF: Readonly<Record<Move['kind'], Click>> = {
  reveal: 'left',
  flag: 'right',
  chord: 'double',
};

export const NO_CLICKS: Clicks = { left: 0, right: 0, double: 0 };

export function withClick(clicks: Clicks, click: Click): Clicks {
  return { ...clicks, [click]: clicks[click] + 1 };
}

export function clickTotal({ left, right, double }: Clicks): number {
  return left + right + double;
}

/** Which buttons are held, and what they have done so far. */
export type Buttons = Readonly<Record<Button, boolean>> & {
  readonly withShift: boolean;
  /** This left press has already served a chord. */
  readonly isSpent: boolean;
  /** This right press has changed nothing. */
  readonly isIdle: boolean;
};

export const RELEASED: Buttons = {
  left: false,
  right: false,
  middle: false,
  withShift: false,
  isSpent: false,
  isIdle: false,
};

/** `kind` is the move to try on the cell under the pointer, if that is on the board. */
export type ButtonResult = {
  readonly buttons: Buttons;
  readonly kind?: Move['kind'];
  readonly click?: Click;
};

function press(held: Buttons, { button, withShift = false }: ButtonEvent, canFlag: boolean): ButtonResult {
  if (button === 'left') return { buttons: { ...held, left: true, isSpent: false, withShift } };
  if (button === 'middle') return { buttons: { ...held, middle: true } };
  if (held.left) return { buttons: { ...held, right: true } };
  const buttons = { ...held, right: true, isIdle: !canFlag };
  return canFlag ? { buttons, kind: 'flag', click: 'right' } : { buttons };
}

function releaseLeft(held: Buttons): ButtonResult {
  if (!held.left) return { buttons: held };
  const buttons = { ...held, left: false, withShift: false };
  const acted = { ...buttons, isIdle: false };
  if (held.right || held.withShift) return { buttons: acted, kind: 'chord', click: 'double' };
  return held.isSpent ? { buttons } : { buttons: acted, kind: 'reveal', click: 'left' };
}

function releaseRight(held: Buttons): ButtonResult {
  if (!held.right) return { buttons: held };
  const buttons = { ...held, right: false, isIdle: false, withShift: false };
  if (held.left) return { buttons: { ...buttons, isSpent: true }, kind: 'chord', click: 'double' };
  return held.isIdle ? { buttons, click: 'right' } : { buttons };
}

/**
 * A flag is set on the press; a reveal or a chord acts where its button is released. `canFlag` is whether the
 * pointer is on a cell that is not open.
 */
export function afterButton(held: Buttons, event: ButtonEvent, canFlag: boolean): ButtonResult {
  if (event.type === 'press') return press(held, event, canFlag);
  if (event.button === 'left') return releaseLeft(held);
  if (event.button === 'right') return releaseRight(held);
  return { buttons: { ...held, middle: false }, kind: 'chord', click: 'double' };
}

/** What letting go would do, so that its cells can look pressed. */
export function pendingMove(held: Buttons): 'reveal' | 'chord' | undefined {
  if (held.middle || (held.left && (held.right || held.withShift))) return 'chord';
  return held.left && !held.isSpent ? 'reveal' : undefined;
}
