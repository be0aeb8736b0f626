import { clamp } from '../../core/lists.js';

/** Where a key takes an index from 0 to `last` in any list or page; nothing if it is not one of those keys. */
export function navigate(key: string, index: number, last: number, page: number): number | undefined {
  const steps: Record<string, number | undefined> = {
    up: -1,
    k: -1,
    down: 1,
    j: 1,
    pageup: -page,
    pagedown: page,
    home: -last,
    end: last,
  };
  const step = steps[key];
  return step === undefined ? undefined : clamp(index + step, 0, last);
}
