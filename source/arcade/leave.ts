import { commonText } from '../ui/messages/common.js';
import type { Activity, App } from './contract.js';

/** Thrown to leave an activity from however deep inside it: to another, or `back` to the menu or the shell. */
export class Leave extends Error {
  readonly to: Activity | 'back';

  constructor(to: Activity | 'back') {
    super('leave');
    this.to = to;
  }
}

/** What to call Esc on a page where it leaves the activity. */
export function backLabel({ hasMenu, language }: App): string {
  return commonText[language()][hasMenu ? 'back' : 'quit'];
}
