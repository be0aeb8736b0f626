/** Hands input to the screen one event at a time, and keeps one screen's input from the next. */
import { createBucket, nextTurn } from '../../core/clock.js';
import type { World } from '../../world/world.js';
import type { InputEvent } from './decoder.js';

/** The second click of a double click comes within this, on the same spot. */
const DOUBLE_CLICK_MS = 400;
/** Where keys are limited, this many seconds' worth may come at once, and the mouse's travel counts for less. */
const BURST_SECONDS = 5;
const MOTION_COST = 0.25;

type InputQueue = {
  push: (events: readonly InputEvent[]) => void;
  /** The screen has answered: nothing more is for it. */
  hold: () => void;
  /** A screen is up. What was typed ahead is dropped unless it is the same screen again, or the first. */
  open: (keepsTypedAhead: boolean) => void;
  isBusy: () => boolean;
};

export function createInputQueue(
  { clock, limits, fail }: Pick<World, 'clock' | 'limits' | 'fail'>,
  deliver: (event: InputEvent) => Promise<void>,
  onIdle: () => void,
): InputQueue {
  let waiting: InputEvent[] = [];
  let next = 0;
  let isOpen = false;
  let isBusy = false;
  let mayHoldButton = false;
  let last: InputEvent | undefined;
  let deadSpot: { x: number; y: number; until: number } | undefined;

  /** Where the mouse was last, and whether the screen knows. */
  let pointer: { x: number; y: number; isTold: boolean } | undefined;

  function isSecondClick(event: InputEvent): boolean {
    return (
      event.type === 'press' &&
      event.x === deadSpot?.x &&
      event.y === deadSpot.y &&
      clock.now() < deadSpot.until
    );
  }

  const takeKey = limits && createBucket(clock, limits.keysASecond, BURST_SECONDS * limits.keysASecond);

  /** Motion matters only while a button may be held, or to a key that follows it, and only for where it ends. */
  function add(event: InputEvent): void {
    const isIdle = event.type === 'hover' && !mayHoldButton;
    if ('x' in event) pointer = { x: event.x, y: event.y, isTold: !isIdle && event.type !== 'wheel' };
    if (isIdle) return;
    if (event.type === 'key' && pointer && !pointer.isTold) {
      waiting.push({ type: 'hover', x: pointer.x, y: pointer.y });
      pointer.isTold = true;
    }
    if (event.type === 'press' || event.type === 'hover') mayHoldButton = event.type === 'press';
    if (event.type === 'drag' && next < waiting.length && waiting.at(-1)?.type === 'drag') waiting.pop();
    else if (takeKey?.(event.type === 'drag' || event.type === 'release' ? MOTION_COST : 1) === false) return;
    waiting.push(event);
  }

  async function drain(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    for (let count = 1; isOpen && next < waiting.length; count++) {
      last = waiting[next++];
      if (!isSecondClick(last)) await deliver(last);
      // However long a paste is, Ctrl+C and signals still get a turn. So does React, which takes 50 renders in
      // a row that each leave an update waiting, as a prompt's do, for an endless loop, and throws.
      if ((limits && next < waiting.length) || count % 16 === 0) await nextTurn(clock);
    }
    waiting = waiting.slice(next);
    next = 0;
    isBusy = false;
    onIdle();
  }

  return {
    push(events) {
      events.forEach(add);
      if (next < waiting.length) drain().catch(fail);
    },
    hold: () => (isOpen = false),
    open(keepsTypedAhead) {
      if (!keepsTypedAhead) next = waiting.length;
      deadSpot =
        last?.type === 'release' ? { x: last.x, y: last.y, until: clock.now() + DOUBLE_CLICK_MS } : undefined;
      if (pointer) pointer.isTold = false;
      isOpen = true;
      drain().catch(fail);
    },
    isBusy: () => isBusy,
  };
}
