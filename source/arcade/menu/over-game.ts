/** The menu over a game that others are playing too, where the home page would lead away from them. */
import type { Choice, Menu } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { homeText } from '../messages/home.js';

/** It offers the way back to the game, and one `other` choice. True if the player takes that one. */
export async function offerOverGame(
  app: App,
  page: Pick<Menu<boolean>, 'title' | 'aside' | 'intro'>,
  other: Omit<Choice<boolean>, 'value'>,
): Promise<boolean> {
  const { backToGame, escapeToGame } = homeText[app.language()];
  const choices = [
    { label: backToGame, value: false },
    { ...other, value: true },
  ];
  return (await app.ui.choose({ ...page, choices, back: escapeToGame })) === true;
}
