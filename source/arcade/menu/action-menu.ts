/** A menu that comes back after each thing that it does, with its cursor where it was. */
import type { Choice, Menu } from '../../ui/ui.js';
import type { App } from '../contract.js';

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
      initial: initial ?? menu.initial,
    });
    if (!picked || (await picked.act()) === 'close') return;
    initial = picked.index;
  }
}
