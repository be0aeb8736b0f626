/** A restless player: it heads for what it has seen least, plays games out, and makes noise on the way. */
import type { RoomPage } from '../../source/arcade/room/view.js';
import type { Localized } from '../../source/core/catalogue.js';
import { type Random, pick } from '../../source/core/random.js';
import type { Session } from '../../source/ui/playable.js';
import type { Menu, Question } from '../../source/ui/ui.js';
import type { Space } from '../../source/world/terminal.js';
import { KEY } from '../../test/support/keys.js';
import { CHALLENGES, type Files } from './files.js';
import { MOVES } from './moves.js';
import { type Input, SILENCE, chance, noise, oddText } from './noise.js';

export type Match = { kind: 'play'; session: Session<unknown, unknown, unknown>; state: unknown };
export type Shown =
  | { kind: 'choose'; menu: Menu<unknown> }
  | { kind: 'ask'; question: Question }
  | { kind: 'show' | 'browse' | 'work' }
  | { kind: 'room'; page: RoomPage }
  | Match;

export const ROOMY: Space = { columns: 80, rows: 24 };
export const BACK: Input[] = [KEY.escape, SILENCE];
const WORDS = ['ana', 'Begoña', 'Íñigo', 'luis_7', '漢字漢字', 'inigo', 'tigre', '1234', 'x', 'q y', '2', ''];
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

/** The keys that take a menu's cursor to a choice. */
export function stepsTo({ initial = 0 }: Menu<unknown>, index: number): string {
  return (index < initial ? KEY.up : KEY.down).repeat(Math.abs(index - initial));
}

export const keyNamed = (name: string): Input[] => [NAMED[name] ?? name, SILENCE];

/** Esc, and then the key for the menu, where Esc has only closed something. */
export function leaveGame({ session }: Match): Input[] {
  return [...BACK, ...keyNamed(session.keys.find(({ command }) => command === 'menu')?.keys[0] ?? '')];
}

/** One move towards the end of a game. */
export function moveIn({ session: { game, keys }, state }: Match, random: Random, wins: boolean): Input[] {
  function keyOf(command: string): string {
    const [name = ''] = keys.find((binding) => binding.command === command)?.keys ?? [];
    return NAMED[name] ?? name;
  }
  const move = MOVES[nameOf(game)];
  if (!move) throw new Error(`scripts/stress/moves.ts has no moves for ${nameOf(game)}`);
  return [move(state as never, { random, wins, keyOf })];
}

export function createPlayer(random: Random, files: Files) {
  const picked = new Map<string, number>();
  let mood = { wins: true, noise: 0 };

  function choose(menu: Menu<unknown>): Input[] {
    const { title, choices, shortcuts = [] } = menu;
    if (chance(random, choices.length > 20 ? 50 : 22)) return BACK;
    const labelOf = (index: number) =>
      `${title.slice(0, 3)} ${choices[index].label.slice(0, 16).replace(/\d/g, '')}`;
    const [index] = [0, 1, 2]
      .map(() => random.below(choices.length))
      .sort((one, other) => (picked.get(labelOf(one)) ?? 0) - (picked.get(labelOf(other)) ?? 0));
    picked.set(labelOf(index), (picked.get(labelOf(index)) ?? 0) + 1);
    const steps = stepsTo(menu, index);
    if (shortcuts.length > 1 && chance(random, 50)) return [steps + pick(shortcuts, random).key];
    return [choices[index].key ?? steps + KEY.enter];
  }

  function answer({ title, label, masked, problem, takesKey, isLong }: Question): Input[] {
    if (chance(random, problem ? 30 : 5)) return BACK;
    if (takesKey) return [pick([...'qñ#$'], random)];
    const [least, most] = /(\d+)-(\d+)/.exec(label)?.slice(1).map(Number) ?? [];
    const number = () => least + random.below(Math.min(most - least + 1, chance(random, 90) ? 12 : Infinity));
    const paths = /import/i.test(title) ? files.imports : [...files.lists, files.pupils, ''];
    const texts = /archivo|file|ruta|path/i.test(label) ? paths : WORDS;
    const other = () => pick(isLong ? CHALLENGES : texts, random);
    const hidden = () => (/secret/i.test(label) ? pick(['oso pardo', '123', '1234'], random) : PASSWORD);
    const text = chance(random, 15) ? oddText(random) : masked ? hidden() : most ? number() : other();
    // Typed out, the paths and the codes would be most of a run.
    return [
      KEY.ctrlU,
      `${text}`.length > 20 && chance(random, 90) ? `\u001B[200~${text}\u001B[201~` : `${text}`,
      '\r',
    ];
  }

  function play(match: Match): Input[] {
    const { game, keys } = match.session;
    const { state } = match;
    const command = (name: string): Input[] =>
      keyNamed(keys.find((each) => each.command === name)?.keys[0] ?? '');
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
    return moveIn(match, random, mood.wins);
  }

  /** `turn` counts from 0 on each screen. */
  return function next(shown: Shown, turn: number, space: Space): Input[] {
    if (turn === 0) mood = { wins: chance(random, 55), noise: pick([5, 15, 30, 80], random) };
    const isLeaving = turn > PATIENCE;
    if (!isLeaving && chance(random, mood.noise)) return noise(random, space);
    if ((space.columns < 50 || space.rows < 20) && (isLeaving || chance(random, 50))) return [ROOMY];
    if (shown.kind === 'play') return isLeaving ? leaveGame(shown) : play(shown);
    if (isLeaving) return BACK;
    if (shown.kind === 'choose') return choose(shown.menu);
    if (shown.kind === 'room') return keyNamed(pick(shown.page.view().actions, random).key);
    if (shown.kind === 'work') return chance(random, 5) ? BACK : [];
    if (shown.kind === 'ask') return answer(shown.question);
    if (shown.kind === 'show')
      return chance(random, 15) ? BACK : [pick([KEY.enter, KEY.enter, KEY.pageDown], random)];
    return chance(random, 20) ? BACK : [pick([KEY.right, KEY.right, KEY.left, KEY.end], random)];
  };
}
