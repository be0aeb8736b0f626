/** What each component and each game's main screens look like, as text that a person can read. */
import { Box } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, expect, it } from 'vitest';
import { createContext } from '../../source/arcade/context.js';
import { createApp } from '../../source/arcade/run.js';
import { findEntry } from '../../source/arcade/views/matches.js';
import { Lines } from '../../source/components/Lines.js';
import { Area, Screen } from '../../source/components/Screen.js';
import { MenuScreen } from '../../source/components/pages/MenuScreen.js';
import { PageScreen } from '../../source/components/pages/PageScreen.js';
import { QuestionScreen } from '../../source/components/pages/QuestionScreen.js';
import { ReplayScreen } from '../../source/components/pages/ReplayScreen.js';
import { WorkScreen } from '../../source/components/pages/WorkScreen.js';
import { Figures, Paragraph, Spread, TextRow, Words } from '../../source/components/prose.js';
import { ScreenContextProvider, useScreenContext } from '../../source/components/screen-context.js';
import { range } from '../../source/core/lists.js';
import { eachOf } from '../../source/core/task.js';
import { GAMES } from '../../source/games/list.js';
import { createLineUi } from '../../source/ui/line/line-ui.js';
import type { Session } from '../../source/ui/playable.js';
import { keyHint } from '../../source/ui/text/key-hints.js';
import { answerHere } from '../../source/world/coach.js';
import { PLAIN } from '../support/boards.js';
import { newFolder } from '../support/program.js';
import { testClock, testWorld } from '../support/world.js';

afterEach(cleanup);

const DATE = Date.UTC(2026, 2, 14, 12);

function Surrounded({ children, ...context }) {
  return (
    <ScreenContextProvider value={{ ...useScreenContext(), look: PLAIN, clock: testClock(DATE), ...context }}>
      {children}
    </ScreenContextProvider>
  );
}

function frameOf(element, context = {}) {
  const { lastFrame } = render(
    <Surrounded {...context}>
      <Box width={context.space?.columns ?? 80} flexDirection="column">
        {element}
      </Box>
    </Surrounded>,
  );
  return `\n${lastFrame()}\n`;
}

const SMALL = { space: { columns: 44, rows: 12 } };
const LONG = 'Una frase lo bastante larga como para que no quepa en una sola línea de la ventana.';
const HINTS = [keyHint('enter', 'seguir', 'es'), keyHint('escape', 'volver', 'es')];
const FIGURES = [
  ['Tiempo', '12,3 s'],
  ['Clics', '40'],
  ['Eficiencia', '95 %'],
  ['Racha', '3'],
];
const MENU = {
  title: 'Fruta',
  intro: 'Elige una.',
  choices: [
    { label: 'Pera', value: 1, heading: 'De pepita', about: 'Dulce.' },
    { label: 'Manzana', value: 2, detail: 'roja' },
    { label: 'Ciruela', value: 3, heading: 'De hueso' },
  ],
};
const nothing = () => undefined;

it.each(
  Object.entries({
    Paragraph: <Paragraph>{LONG}</Paragraph>,
    'a centred Paragraph with a lead': (
      <Paragraph isCentered lead={{ text: 'Ojo', tone: 'warn' }}>
        {LONG}
      </Paragraph>
    ),
    TextRow: <TextRow>{LONG}</TextRow>,
    Spread: (
      <Spread>
        <Words>{LONG}</Words>
        <Words>fin</Words>
      </Spread>
    ),
    'Figures in a row': <Figures figures={FIGURES} isColumn={false} />,
    'Figures in a column': <Figures figures={FIGURES} isColumn />,
    Lines: <Lines lines={['+--+', LONG]} />,
    Area: (
      <Area columns={20} rows={3}>
        <Paragraph>{LONG}</Paragraph>
      </Area>
    ),
    Screen: (
      <Screen title="Título" details={['detalle']} aside="Ana" hints={HINTS}>
        <TextRow>Centro</TextRow>
      </Screen>
    ),
    MenuScreen: <MenuScreen menu={MENU} onDone={nothing} />,
    QuestionScreen: (
      <QuestionScreen
        question={{
          title: 'Edad',
          intro: '¿Cuántos años tienes?',
          label: 'Años: ',
          problem: 'Escribe un número.',
        }}
        onDone={nothing}
      />
    ),
    PageScreen: (
      <PageScreen
        page={{ title: 'Lista', lines: () => range(20).map((line) => `Línea ${line + 1}`) }}
        onDone={nothing}
      />
    ),
    ReplayScreen: (
      <ReplayScreen
        replay={{ title: 'Partida', steps: 3, draw: (step) => [`Paso ${step}`] }}
        onDone={nothing}
      />
    ),
    WorkScreen: <WorkScreen title="Importar" task={eachOf([], nothing)} onDone={nothing} />,
  }),
)('%s', (_name, element) => expect(frameOf(element, SMALL)).toMatchSnapshot());

it('Screen lays news over its last rows', () => {
  const screen = (
    <Screen title="Título" hints={HINTS}>
      <Lines lines={Array(10).fill('#'.repeat(44))} />
    </Screen>
  );
  expect(frameOf(screen, { ...SMALL, notices: [{ text: LONG, tone: 'warn' }] })).toMatchSnapshot();
});

/** The screen that a command opens on, and the same after each of some actions of its reducer. */
async function screensOf(command: string, ...steps: object[][]) {
  const [name, ...args] = command.split(' ');
  const { world } = testWorld({ home: newFolder(), clock: testClock(DATE), onOutput: nothing });
  const context = createContext(world, { seed: 'a' }, GAMES);
  const session = await new Promise<Session<unknown, unknown>>((resolve, reject) => {
    const play = (given) => (resolve(given), new Promise(nothing));
    const ui = { ...createLineUi(context), play, show: async () => true, ask: async () => 'Ana' };
    const options = Object.fromEntries(
      args.map((arg) => arg.split('=')).map(([key, value = true]) => [key, value]),
    );
    const entry = findEntry(GAMES, name);
    const open = async () =>
      (
        await (
          await entry.load()
        ).flows.fromCommand({ context, files: world.files, language: 'es', args: [], options })
      )(createApp(context, ui));
    open().catch(reject);
  });
  const { game } = session;
  const GameScreen = await game.screen();
  let state = session.initial;
  const frames = [];
  for (const actions of [[], ...steps]) {
    for (const action of actions) {
      state = game.reduce(state, action);
      for (let asked; (asked = game.consultation?.(state));)
        state = game.reduce(state, await answerHere(asked, context));
    }
    frames.push(frameOf(<GameScreen {...session} initial={state} onChange={() => true} onExit={nothing} />));
  }
  return frames.join('='.repeat(80));
}

const typed = (text: string) => ({ type: 'typed', text, now: 0 });
const guess = (text: string) => ({ type: 'guess', text });
const code = (digits: string) => [
  ...[...digits].map((digit) => ({ type: 'color', digit })),
  { type: 'submit' },
];
const hint = { type: 'hint', now: 0 };

it.each([
  [
    'mines level=beginner',
    [
      [typed('5 5'), hint, hint],
      range(81).map((cell) => typed(`${Math.floor(cell / 9) + 1} ${(cell % 9) + 1}`)),
    ],
  ],
  ['wordle secret=tigre', [[guess('perro'), hint], [guess('tigre')]]],
  ['hangman secret=murciélago', [[...'aexz'].map(guess), [guess('murcielago')]]],
  ['mastermind guest secret=1234', [[...code('1122'), hint], code('1234')]],
])('the screens of %s', async (command, steps) =>
  expect(await screensOf(command, ...steps)).toMatchSnapshot(),
);
