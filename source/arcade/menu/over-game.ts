/** The menu over a game that others are playing too, where the home page would lead away from them. */
import type { Choice, Menu } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { homeText } from '../messages/home.js';

/** It offers the way back to the game, and some `others`. It gives the one of those that the player takes. */
export async function offerOverGame<Other extends Omit<Choice<never>, 'value'>>(
  app: App,
  page: Pick<Menu<number>, 'title' | 'aside' | 'intro'>,
  ...others: readonly Other[]
): Promise<Other | undefined> {
  const { backToGame, escapeToGame } = homeText[app.language()];
  const choices = [{ label: backToGame }, ...others].map((choice, index) => ({ ...choice, value: index }));
  const index = await app.ui.choose({ ...page, choices, back: escapeToGame });
  return index ? others[index - 1] : undefined;
}
