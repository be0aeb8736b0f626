/** What passes between the terminal, which loads at once, and Ink, which loads later. */
import type { ReactElement } from 'react';
import type { Clock } from '../../core/clock.js';
import type { InputEvent } from '../../ui/terminal/decoder.js';
import type { Look, Tone } from '../../ui/text/look.js';
import type { Notice } from '../../ui/ui.js';
import type { AskCoach } from '../../world/coach.js';
import type { Space } from '../../world/terminal.js';

/** What every component may need to know of the world outside it. */
export type ScreenContext = {
  readonly look: Look;
  readonly space: Space;
  readonly notices: readonly Notice[];
  /** What came of the game that has just ended, such as its points. */
  readonly news: readonly Notice[];
  readonly isSaving: boolean;
  readonly askCoach: AskCoach;
  readonly clock: Clock;
  /** Presses a key on the player's behalf, for a click on the footer. */
  readonly press: (key: string) => void;
  /** Shows a notice until the next key. */
  readonly tell: (text: string, tone: Tone) => void;
  /** A screen that takes clicks calls this; the others leave the mouse free to select text. */
  readonly wantMouse: (wanted: boolean) => void;
};

/** A new `id` is a new screen, which starts afresh even if it is of the same kind. */
export type Scene = ScreenContext & { readonly id: number; readonly screen: ReactElement };

export type InkRoot = {
  show: (scene: Scene) => void;
  /** Resolves once the screen has taken the event in, so that the next one meets the new state. True if it kept it. */
  deliver: (event: InputEvent) => Promise<boolean>;
  close: () => void;
};
