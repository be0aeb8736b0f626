/** What the two Mastermind screens share. */
import type { Language } from '../../../core/language.js';
import { commonText, parseYesOrNo } from '../../../ui/messages/common.js';
import type { Exit } from '../../../ui/playable.js';
import { type KeyHint, keyHint } from '../../../ui/text/key-hints.js';
import type { Room } from '../../../ui/text/layout.js';
import { mastermindText } from '../messages/play.js';
import { boardWidth } from '../views/board.js';

export function leastRoom(pegCount: number): Room {
  return { columns: Math.max(44, boardWidth(pegCount) + 2), rows: 13 };
}

/** The key table's name for a command, less the game's prefix. */
export function ownCommand(command: string | undefined): string | undefined {
  return command?.replace('mastermind-', '');
}

/** Only a yes or a no answers "play again?", so digits and Enter typed ahead leave the result on screen. */
export function answerAgain(key: string, onExit: (exit: Exit) => void): boolean {
  const answer = parseYesOrNo(key);
  if (answer !== undefined) onExit(answer ? 'again' : 'done');
  return answer !== undefined;
}

export function againQuestion(language: Language): string {
  return `${mastermindText[language].again} ${commonText[language].yesOrNo}`;
}

export function leaveHint(language: Language): KeyHint {
  return keyHint('n', commonText[language].quit, language);
}
