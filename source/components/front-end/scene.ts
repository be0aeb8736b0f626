/** What passes between the terminal, which loads at once, and Ink, which loads later. */
import type { ComponentType } from 'react';
import type { Menu, Page, Question, Replay } from '../../ui/ui.js';
import type { Exit, Logged, ScreenProps, Session } from '../../arcade/contract.js';
import type { Room } from '../../ui/text/layout.js';
import type { Look, Tone } from '../../ui/text/look.js';
import type { InputEvent } from '../../ui/terminal/decoder.js';

export type Request =
  | { kind: 'choose'; menu: Menu<unknown>; done: (value: unknown) => void }
  | { kind: 'ask'; question: Question; done: (answer: string | undefined) => void }
  | { kind: 'show'; page: Page; done: (goesOn: boolean) => void }
  | { kind: 'browse'; replay: Replay; done: (nothing: void) => void }
  | {
      kind: 'play';
      session: Session<Logged, unknown>;
      Screen: ComponentType<ScreenProps<Logged, unknown>>;
      done: (exit: Exit) => void;
    };

export type Notice = { readonly text: string; readonly tone: Tone };

/** Asks a game's coach without holding up the keys. Gives a function that withdraws the question. */
export type Coach = (game: string, request: unknown, onAnswer: (answer: unknown) => void) => () => void;

/** What every component may need to know of the world outside it. */
export type Surroundings = {
  readonly look: Look;
  readonly room: Room;
  readonly notices: readonly Notice[];
  readonly isSaving: boolean;
  readonly coach: Coach;
  /** Presses a key on the player's behalf, for a click on the footer. */
  readonly press: (key: string) => void;
  /** A screen that takes clicks calls this; the others leave the mouse free to select text. */
  readonly wantMouse: (wanted: boolean) => void;
};

export type Scene = Surroundings & { readonly id: number; readonly request: Request };

export type Stage = {
  show: (scene: Scene) => void;
  /** Resolves once the screen has taken the event in, so that the next one meets the new state. */
  deliver: (event: InputEvent) => Promise<void>;
  close: () => void;
};
