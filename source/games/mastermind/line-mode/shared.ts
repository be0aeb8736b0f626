/** What both ways to play print and ask. */
import { exitFor } from '../../../ui/line/again.js';
import type { LineIo } from '../../../ui/line/io.js';
import { commonText, parseWord, parseYesOrNo } from '../../../ui/messages/common.js';
import type { Exit } from '../../../ui/playable.js';
import { type Config, type Row, palette } from '../engine/rules.js';
import { mastermindText } from '../messages/play.js';
import { inlineCode } from '../views/pegs.js';
import { spokenSetup } from '../views/spoken.js';

export function printSetup(config: Config, io: LineIo): void {
  const { language, screenReader } = io.look;
  const text = mastermindText[language];
  if (screenReader) io.print(...spokenSetup(config, language));
  else io.print(text.setup(config), `${text.colors}: ${inlineCode(io.look, palette(config).join(''))}`);
}

export function rowLine({ look }: LineIo, { guess, marks }: Row): string {
  return `${inlineCode(look, guess)}  ${mastermindText[look.language].marks(marks)}`;
}

export async function askAgain(io: LineIo, isMatch: boolean, printState: () => void): Promise<Exit> {
  const { language } = io.look;
  for (;;) {
    const line = await io.ask(`${mastermindText[language].again} ${commonText[language].yesOrNo}: `);
    const word = parseWord(line);
    const exit = exitFor({ word, isYes: parseYesOrNo(line) }, isMatch);
    if (exit) return exit;
    if (word === 'state') printState();
    else io.print(commonText[language].answerYesOrNo);
  }
}
