import type { App } from '../../../arcade/contract.js';
import type { Playable } from '../../../ui/playable.js';
import { mastermindLabels } from '../messages/entry.js';

const title: Playable<undefined, never> = {
  title: mastermindLabels.title,
  keys: [],
  reduce: (state) => state,
  outcome: () => undefined,
  rules: () => [],

  screen: async () => (await import('../screens/TitleScreen.js')).TitleScreen,
};

/** For about a second, or until a key or a click. It is an animation, so that setting turns it off. */
export async function showTitle({ ui, look }: App): Promise<void> {
  if (!look().animations) return;
  const session = {
    initial: undefined,
    data: undefined,
    keys: [],
    onChange: () => true,
    onMute: () => undefined,
  };
  await ui.play({ ...session, game: title });
}
