import type { Player } from './players/player.js';
import type { Sound } from '../sound/sound.js';
import type { Context } from './context.js';
import type { Ui } from '../ui/ui.js';

/** One run of the arcade: what every flow works with. */
export type App = {
  readonly ui: Ui;
  readonly sound: Sound;
  /** Who is signed in; nothing for a guest. */
  player: Player | undefined;
  /** Whether `--seed` fixes the deals. */
  readonly isSeeded: boolean;
  /** The seed of the next deal. */
  nextSeed: () => string;
} & Pick<Context, 'folder' | 'settings' | 'look' | 'language' | 'isSaving'>;

/** A stretch of play or a page: it runs until the player leaves it. */
export type Activity = (app: App) => Promise<void>;

/**
 * Thrown to leave an activity from however deep inside it: to another one, `back` to where it was started
 * from (the menu or the shell), or out of the program.
 */
export class Leave extends Error {
  readonly to: Activity | 'back' | 'quit';

  constructor(to: Activity | 'back' | 'quit') {
    super('leave');
    this.to = to;
  }
}
