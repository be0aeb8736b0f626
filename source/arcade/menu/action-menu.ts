/** Menus and questions that come back until the player is done. */
import type { Result } from '../../core/result.js';
import type { Choice, Menu, Question } from '../../ui/ui.js';
import type { App } from '../contract.js';

/** Asks again, with what was wrong, until `read` takes an answer. Nothing if the player backs out. */
export async function askUntilValid<Value>(
  { ui }: App,
  question: Question,
  read: (typed: string) => Result<Value, string> | Promise<Result<Value, string>>,
): Promise<Value | undefined> {
  let problem: string | undefined;
  for (;;) {
    const typed = await ui.ask({ ...question, problem });
    if (typed === undefined) return undefined;
    const answer = await read(typed);
    if (answer.ok) return answer.value;
    problem = answer.error;
  }
}

/** It opens a page and comes back, leaves by throwing `Leave`, or says `close`. */
type Act = () => Promise<unknown> | 'close';

export type Item = Choice<Act>;

/**
 * Runs until an item closes it, or the player backs out. `describe` is asked afresh each time, since an item
 * may change the language or the player. `after` follows each item that comes back.
 */
export async function runMenu(app: App, describe: () => Menu<Act>, after?: () => void): Promise<void> {
  for (let initial: number | undefined; ; after?.()) {
    const menu = describe();
    const picked: { index: number; act: Act } | undefined = await app.ui.choose({
      ...menu,
      choices: menu.choices.map((item, index) => ({ ...item, value: { index, act: item.value } })),
      shortcuts: menu.shortcuts?.map((shortcut) => ({
        ...shortcut,
        answer({ index, act }) {
          const other = shortcut.answer(act);
          return other && { index, act: other };
        },
      })),
      pasted(text) {
        const act = menu.pasted?.(text);
        return act && { index: initial ?? menu.initial ?? 0, act };
      },
      initial: initial ?? menu.initial,
    });
    if (!picked || (await picked.act()) === 'close') return;
    initial = picked.index;
  }
}
