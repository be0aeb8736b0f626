import type { Activity } from './contract.js';

/** Thrown to leave an activity from however deep inside it: to another, or `back` to the menu or the shell. */
export class Leave extends Error {
  readonly to: Activity | 'back';

  constructor(to: Activity | 'back') {
    super('leave');
    this.to = to;
  }
}
