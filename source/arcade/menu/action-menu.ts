/** A menu that comes back after each thing that it does, with its cursor where it was. */
import { commonText } from '../../ui/messages/common.js';
import type { Choice, Menu } from '../../ui/ui.js';
import type { App } from '../contract.js';

/** Choosing an item opens a page and comes back, leaves by throwing `Leave`, or says `close`. */
export type Item = Choice<() => Promise<unknown> | 'close'>;

/**
 * Runs until an item closes it, or the player backs out. `describe` is asked afresh each time, since an item
 * may change the language or the player. `after` follows each item that comes back.
 */
export async function runMenu(
  app: App,
  describe: () => Omit<Menu<Item['value']>, 'aside' | 'initial'>,
  after?: () => void,
): Promise<void> {
  for (let initial: number | undefined = 0; ; after?.()) {
    const menu = describe();
    initial = await app.ui.choose<number>({
      ...menu,
      aside: app.player?.nick ?? commonText[app.language()].guest,
      choices: menu.choices.map((item, value) => ({ ...item, value })),
      initial,
    });
    if (initial === undefined || (await menu.choices[initial].value()) === 'close') return;
  }
}
