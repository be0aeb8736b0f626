/** Input with no plan behind it. Never Ctrl+C, which ends the program. */
import { type Random, pick } from '../../source/core/random.js';
import type { Space } from '../../source/world/terminal.js';
import { KEY, click, drag, press, release } from '../../test/support/keys.js';

/** One read from the terminal, a new window size, or a silence long enough to end an escape sequence. */
export type Input = string | Space | typeof SILENCE;
export const SILENCE = null;

const ESC = KEY.escape;
const CHARACTERS = [...'abcdefghijklmnñopqrstuvwxyzáüÑHJKLS0123456789 ?!*+=:%-/.,'];
const SEQUENCES = 'A B C D H F Z 1;2A 1;2B 1;2C 1;2D 1;5C 3~ 5~ 6~ 11~ 12~ 13~ 99~'.split(' ');
const CONTROLS = [...'\r\r\r\n\t\u007F\b\u0000\u0004\u0007\u000C\u0015\u001A\u001F'];

// prettier-ignore
export const ODD_TEXTS = [
  '', ' ', '0', '-1', '1e3', '99999999999999999999', '٣', '１２', 'NaN', '__proto__', 'constructor', 'toString',
  'n\u0303', 'e\u0301\u0301', '\u0301', 'İ', 'ß', 'ﬁ', '漢字漢字漢', '😀', '👩‍👩‍👧', '❤️', '🇪🇸', '\u202Eabc', '\u200B', '\uFEFF',
  '\u00AD', '\u2028', '\u009B31m', '\u0085', `${ESC}[31mrojo`, `${ESC}]0;title\u0007`, `${ESC}[2J`, '%s%n', '$&', 'a b  c',
];

export const chance = (random: Random, percent: number): boolean => random.below(100) < percent;

export function oddText(random: Random): string {
  const part = () => (chance(random, 50) ? pick(ODD_TEXTS, random) : pick(CHARACTERS, random));
  const text = Array.from({ length: 1 + random.below(3) }, part).join('');
  return chance(random, 2)
    ? text
        .repeat(300)
        .slice(0, 300)
        .replace(/[\uD800-\uDBFF]$/, '')
    : text;
}

export function anyRoom(random: Random): Space {
  const [columns, rows] = pick(
    [
      [20, 6],
      [50, 16],
      [50, 16],
      [90, 30],
      [190, 57],
    ],
    random,
  );
  return { columns: 10 + random.below(columns + 1), rows: 3 + random.below(rows + 1) };
}

/** Both buttons pressed, dragged and released in any order near the middle, where a board is. Some are never released. */
function gesture(random: Random, { columns, rows }: Space): string[] {
  const near = (side: number): number => Math.floor(side / 4) + random.below(Math.ceil(side / 2));
  let [x, y] = [near(columns), near(rows)];
  return Array.from({ length: 2 + random.below(6) }, () => {
    const report = pick([press, press, drag, release, release], random);
    if (report === drag)
      [x, y] = [Math.max(0, x + random.below(9) - 4), Math.max(0, y + random.below(5) - 2)];
    return report(x, y, pick(['left', 'right'] as const, random));
  });
}

function mouse(random: Random, { columns, rows }: Space): string {
  const place = (): [number, number] => [
    random.below(columns + 2),
    chance(random, 10) ? rows - 1 : random.below(rows + 1),
  ];
  const button = pick(['left', 'left', 'right', 'middle'] as const, random);
  if (chance(random, 30)) return press(...place(), pick(['wheelUp', 'wheelDown'] as const, random));
  if (chance(random, 10)) return `${ESC}[<${random.below(200)};${random.below(999)};${random.below(9)}M`;
  return chance(random, 10) ? press(...place(), button) + release(...place()) : click(...place(), button);
}

export function noise(random: Random, space: Space): Input[] {
  const sequence = () => `${ESC}[${pick(SEQUENCES, random)}`;
  const roll = random.below(100);
  if (roll < 25) return [pick(CHARACTERS, random)];
  if (roll < 42) return [sequence()];
  if (roll < 50) return [pick(CONTROLS, random)];
  if (roll < 62) return [mouse(random, space)];
  if (roll < 72) return gesture(random, space);
  if (roll < 78)
    return [chance(random, 30) ? `${ESC}[200~${oddText(random)}\r\n${ESC}[201~` : oddText(random)];
  if (roll < 91) return [anyRoom(random)];
  if (roll < 93) return [ESC, SILENCE];
  const whole = chance(random, 50) ? sequence() : mouse(random, space);
  const cut = 1 + random.below(whole.length - 1);
  return [whole.slice(0, cut), ...(chance(random, 25) ? [SILENCE] : []), whole.slice(cut)];
}
