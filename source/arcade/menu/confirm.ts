import { fail, ok } from '../../core/result.js';
import { commonText, parseYesOrNo } from '../../ui/messages/common.js';
import type { App } from '../contract.js';
import { askUntilValid } from './ask.js';

type Confirmation = {
  readonly title: string;
  readonly intro?: string;
  readonly question: string;
  /** Labels for Ink's menu, where plain yes and no would not say enough. */
  readonly yes?: string;
  readonly no?: string;
  /** What Esc does, if not going back. */
  readonly back?: string;
  /** The cursor starts on no. */
  readonly isRisky?: boolean;
};

/** A yes-or-no question: a menu in Ink, `(s/n)` in line mode. Nothing if the player backs out. */
export async function confirm(
  app: App,
  { title, intro, question, yes, no, back, isRisky }: Confirmation,
): Promise<boolean | undefined> {
  const text = commonText[app.language()];
  if (app.ui.kind === 'ink') {
    const choices = [
      { label: yes ?? text.yes, value: true },
      { label: no ?? text.no, value: false },
    ];
    return app.ui.choose({
      title,
      intro: [intro, question].filter(Boolean).join('\n\n'),
      choices,
      back,
      initial: isRisky ? 1 : 0,
    });
  }
  return askUntilValid(app, { title, intro, label: `${question} ${text.yesOrNo}: ` }, (typed) => {
    const answer = parseYesOrNo(typed);
    return answer === undefined ? fail(text.answerYesOrNo) : ok(answer);
  });
}
