/** On a 16-colour terminal, every symbol must stand out from what is behind it. */
import { expect, it } from 'vitest';
import { THEMES } from '../../source/ui/text/look.js';
import { play } from '../support/play.js';
import { newFile } from '../support/program.js';
import type { Pty } from '../support/pty.js';

/** The Linux console's colours. */
const VGA = '000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff'.split(' ');

function luminance(color: number) {
  const [red, green, blue] = [...VGA[color]].map((digit) => (parseInt(digit, 16) / 15) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The symbols on tiles that cannot be read, or whose colours that console lacks. */
function unreadable({ emulator }: Pty) {
  const found = new Set<string>();
  for (let y = 0; y < emulator.rows; y++) {
    for (let x = 0; x < emulator.cols; x++) {
      const cell = emulator.buffer.active.getLine(y)!.getCell(x)!;
      const [color, background] = [cell.getFgColor(), cell.getBgColor()];
      const name = `"${cell.getChars()}" in ${color} on ${background}`;
      if (color > 15 || background > 7) found.add(name);
      else if (background >= 0 && cell.getChars().trim() !== '') {
        const shades = [color < 0 ? 7 : cell.isBold() ? color | 8 : color, background].map(luminance);
        if ((Math.max(...shades) + 0.05) / (Math.min(...shades) + 0.05) < 3) found.add(name);
      }
    }
  }
  return [...found];
}

const GAMES = [
  ['mastermind --guest --colors 10 --secret 1234', '1245\r7890\r', '7.+8.+9.+0'],
  ['wordle --secret tigre', 'tarde\r!', 'uedan?'],
  ['hangman --secret tigre', 'tx', 'Fallo'],
  ['mines --level expert --seed a', ' \tf\to', 'Riesgo de mina'],
  ['mines --board BOARD', ':1 4\r:f 4 4\r:1 1\r', 'evitar'],
  ['menu', '', 'Wordle'],
];

it.each(GAMES)('%s is readable in every theme with TERM=linux', async (args, keys, shown) => {
  for (const theme of THEMES) {
    const board = newFile('*...\n....\n..*.\n....\n');
    const game = play(`${args.replace('BOARD', board)} --theme ${theme}`, { env: { TERM: 'linux' } });
    await game.send(keys, new RegExp(shown));
    expect(unreadable(game)).toEqual([]);
    expect(game.output()).not.toMatch(/[34]8;5;/);
  }
});
