import { setTimeout as sleep } from 'node:timers/promises';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Board } from '../../source/components/Board.js';
import { Prompt } from '../../source/components/Prompt.js';
import { ResultBanner } from '../../source/components/ResultBanner.js';
import { ScreenContextProvider, useScreenContext } from '../../source/components/screen-context.js';
import { classicGame } from '../../source/games/minesweeper/classic/game.js';
import { startClassic } from '../../source/games/minesweeper/classic/reducer.js';
import { ClassicScreen } from '../../source/games/minesweeper/classic/ClassicScreen.js';
import { gridSkin } from '../../source/games/minesweeper/board/views/grid.js';
import { tileSkin } from '../../source/games/minesweeper/board/tiles/skin.js';
import { COMMON_KEYS } from '../../source/ui/keys.js';
import { COLOR, PLAIN, minesOf } from '../support/boards.js';

afterEach(cleanup);

function Surrounded({ look, children }) {
  return (
    <ScreenContextProvider value={{ ...useScreenContext(), look, space: { columns: 80, rows: 12 } }}>
      {children}
    </ScreenContextProvider>
  );
}

function show(look, element) {
  const { stdin, lastFrame } = render(<Surrounded look={look}>{element}</Surrounded>);
  const frame = () => lastFrame()!.replaceAll('\u001B', '␛');
  async function type(keys: string) {
    for (const key of keys) {
      // Ink listens for keys from an effect, which follows the frame.
      await sleep(30);
      const before = frame();
      stdin.write(key);
      await vi.waitFor(() => expect(frame()).not.toBe(before), 10_000);
    }
  }
  return { frame, type };
}

const CELLS = [
  ['#', 0, '*'],
  [8, 'F', 'X'],
] as const;

describe.each([
  ['with colour', COLOR],
  ['without colour', PLAIN],
])('%s', (_name, look) => {
  it('Board draws the classic grid', () => {
    expect(show(look, <Board cells={CELLS} skin={gridSkin(look)} />).frame()).toMatchSnapshot();
  });

  it.each(['small', 'medium'] as const)('Board draws %s tiles', (size) => {
    const skin = tileSkin(look, size, { cursor: { row: 0, column: 0 } });
    expect(show(look, <Board cells={CELLS} skin={skin} />).frame()).toMatchSnapshot();
  });

  it('Prompt shows what is typed, submits it and empties', async () => {
    const onSubmit = vi.fn();
    const { frame, type } = show(look, <Prompt label="Fila: " onSubmit={onSubmit} />);
    await type('12');
    expect(frame()).toMatchSnapshot();
    await type('\r');
    expect([onSubmit.mock.calls, frame()]).toEqual([[['12']], look.emphasis ? 'Fila: ␛[7m ␛[0m' : 'Fila:']);
  });

  it.each(['won', 'lost'] as const)('ResultBanner tells a game %s', (outcome) => {
    expect(
      show(look, <ResultBanner outcome={outcome} message="Fin de la partida." />).frame(),
    ).toMatchSnapshot();
  });

  it('a whole classic game', async () => {
    const session = { game: classicGame, initial: startClassic(minesOf('..*', '...')), keys: COMMON_KEYS };
    const onExit = vi.fn();
    const { frame, type } = show(
      look,
      <ClassicScreen {...session} onChange={() => true} onMute={vi.fn()} onExit={onExit} />,
    );
    const frames = [frame()];
    for (const keys of ['1\r', '1\r', 'x\r', '9\r9\r', '1\r2\r2\r1\r2\r2\r2\r3\r']) {
      await type(keys);
      frames.push(frame());
    }
    expect(frames.join('\n==========\n')).toMatchSnapshot();
  });
});

it('Prompt masks a password', async () => {
  const { frame, type } = show(PLAIN, <Prompt label="Clave: " masked onSubmit={vi.fn()} />);
  await type('abc');
  expect(frame()).toBe('Clave: ***');
});

it('pads a cell before it styles it, and stays aligned past 99', () => {
  const cells = Array.from({ length: 100 }, () => Array(100).fill('#'));
  const viewport = { top: 98, left: 97, width: 3, height: 2 };
  expect(gridSkin(PLAIN).draw(cells, viewport)).toEqual([
    '    |  98  99 100',
    '----+------------',
    ' 99 |   #   #   #',
    '100 |   #   #   #',
  ]);
  expect(gridSkin(COLOR).draw(cells, viewport)[3]).toBe(`100 |${'\u001B[90m   #\u001B[0m'.repeat(3)}`);
});
