/** What a round's screen and prompts know of the series around it. */
export type RoundData = {
  /** Its number from 1, where the series has a set length. */
  readonly turn?: { readonly round: number; readonly rounds: number };
  /** What Enter leads to at the end, where two players take turns. */
  readonly next?: string;
  readonly isClass: boolean;
  /** In a room's class no ranking follows, there is no turn to end, and the screen is no projector. */
  readonly isInRoom?: boolean;
  /** The player has had this word of the list before. */
  readonly isRepeat: boolean;
};
