import type { Result } from '../../core/result.js';
import type { App } from '../contract.js';

/** The sentence that tells how something went, for the menu and the commands alike. */
export type Feedback = Result<string, string>;

export function tellFeedback({ ui }: App, feedback: Feedback): void {
  if (feedback.ok) ui.tell(feedback.value, 'good');
  else ui.tell(feedback.error, 'bad');
}
