/** A restless player: it heads for what it has seen least, plays games out, and makes noise on the way. */
import type { Localized } from '../../source/core/catalogue.js';
import { type Random, pick } from '../../source/core/random.js';
import type { Session } from '../../source/ui/playable.js';
import type { Menu, Question } from '../../source/ui/ui.js';
import type { Space } from '../../source/world/terminal.js';
import { KEY } from '../../test/support/keys.js';
import { MOVES } from './moves.js';
import { type Input, SILENCE, chance, noise, oddText } from './noise.js';

export type Match = { kind: 'play'; session: Session<unknown, unknown, unknown>; state: unknown };
export type Shown =
  | { kind: 'choose'; menu: Menu<unknown> }
  | { kind: 'ask'; question: Question }
  | { kind: 'show' | 'browse' }
  | Match;

const ROOMY: Space = { columns: 80, rows: 24 };
const BACK: Input[] = [KEY.escape, SILENCE];
const NICKS = ['ana', 'Begoña', 'Íñigo', 'luis_7', '漢字漢字'];
const PASSWORD = 'Clave-2026';
const NAMED: Record<string, string | undefined> = {
  ...KEY,
  space: ' ',
  pageup: '\u001B[5~',
  pagedown: KEY.pageDown,
};

/** Past this many turns on one screen, the player wants only to leave it. */
export const PATIENCE = 250;

/** A match goes by its game's name, and anything else that is played by its English title. */
export const nameOf = (game: { name?: string; title: Localized }): string =>
  game.name ?? game.title.en.toLowerCase();

/** `files` are the paths of a backup and of word lists. */
export function createPlayer(random: Random, files: readonly string[]) {
  const picked = new Map<string, number>();
  let mood = { wins: true, noise: 0 };

  function choose({ title, choices, shortcuts = [], initial = 0 }: Menu<unknown>): Input[] {
    if (chance(random, choices.length > 20 ? 50 : 22)) return BACK;
    const labelOf = (index: number) =>
      `${title.slice(0, 3)} ${choices[index].label.slice(0, 16).replace(/\d/g, '')}`;
    const [index] = [0, 1, 2]
      .map(() => random.below(choices.length))
      .sort((one, other) => (picked.get(labelOf(one)) ?? 0) - (picked.get(labelOf(other)) ?? 0));
    picked.set(labelOf(index), (picked.get(labelOf(index)) ?? 0) + 1);
    const steps = (index < initial ? KEY.up : KEY.down).repeat(Math.abs(index - initial));
    if (shortcuts.length > 1 && chance(random, 50)) return [steps + pick(shortcuts, random).key];
    return [choices[index].key ?? steps + KEY.enter];
  }

  function answer({ label, masked, problem, takesKey }: Question): Input[] {
    if (chance(random, problem ? 30 : 5)) return BACK;
    if (takesKey) return [pick([...'qñ#$'], random)];
    const [least, most] = /(\d+)-(\d+)/.exec(label)?.slice(1).map(Number) ?? [];
    const number = () => least + random.below(Math.min(most - least + 1, chance(random, 90) ? 12 : Infinity));
    const other = () =>
      pick(/archivo|file/i.test(label) ? files : [...NICKS, 'inigo', 'x', 'q y', '2', ''], random);
    const hidden = () => (/secret/i.test(label) ? pick(['oso pardo', '123', '1234'], random) : PASSWORD);
    const text = chance(random, 15) ? oddText(random) : masked ? hidden() : most ? number() : other();
    return [`${KEY.ctrlU}${text}\r`];
  }

  function play({ session: { game, keys }, state }: Match, isLeaving: boolean): Input[] {
    function keyOf(command: string): string {
      const [name = ''] = keys.find((binding) => binding.command === command)?.keys ?? [];
      return NAMED[name] ?? name;
    }
    const command = (name: string): Input[] => [keyOf(name), SILENCE];
    if (isLeaving) return [...BACK, ...command('menu')];
    const commands = keys.map((binding) => binding.command);
    if (game.outcome(state)) {
      const pages = commands.filter((name) =>
        /review|share|help|undo|again|retry|race|drill|lesson/.test(name),
      );
      if (chance(random, 50)) return command(pick(pages, random));
      return chance(random, 60)
        ? command('menu')
        : [KEY.ctrlU + pick(['\r', '\r', 's\r', 'y\r', 'n\r', '1', '2'], random)];
    }
    // In a game with few keys most of them lead away, and it would seldom be played to a win.
    if (chance(random, Math.min(20, commands.length + 2))) return command(pick(commands, random));
    const move = MOVES[nameOf(game)];
    if (!move) throw new Error(`scripts/stress/moves.ts has no moves for ${nameOf(game)}`);
    return [move(state as never, { random, wins: mood.wins, keyOf })];
  }

  /** `turn` counts from 0 on each screen. */
  return function next(shown: Shown, turn: number, space: Space): Input[] {
    if (turn === 0) mood = { wins: chance(random, 55), noise: pick([5, 15, 30, 80], random) };
    const isLeaving = turn > PATIENCE;
    if (!isLeaving && chance(random, mood.noise)) return noise(random, space);
    if ((space.columns < 50 || space.rows < 20) && (isLeaving || chance(random, 50))) return [ROOMY];
    if (shown.kind === 'play') return play(shown, isLeaving);
    if (isLeaving) return BACK;
    if (shown.kind === 'choose') return choose(shown.menu);
    if (shown.kind === 'ask') return answer(shown.question);
    if (shown.kind === 'show')
      return chance(random, 15) ? BACK : [pick([KEY.enter, KEY.enter, KEY.pageDown], random)];
    return chance(random, 20) ? BACK : [pick([KEY.right, KEY.right, KEY.left, KEY.end], random)];
  };
}
