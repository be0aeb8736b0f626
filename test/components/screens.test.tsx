/** What each component and each game's main screens look like, as text that a person can read. */
import { Box } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, expect, it } from 'vitest';
import { judge } from '../../source/arcade/challenges/verdict.js';
import { comparisonLines } from '../../source/arcade/challenges/views.js';
import { createContext } from '../../source/arcade/context.js';
import { calendarPage } from '../../source/arcade/dailies/calendar-page.js';
import { packTexts } from '../../source/arcade/matches/contest-rules.js';
import { mainMenu } from '../../source/arcade/menu/menu.js';
import { progressPage } from '../../source/arcade/records/progress-page.js';
import { RoomScreen } from '../../source/arcade/room/RoomScreen.js';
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
import { firstLesson } from '../../source/games/minesweeper/school/flow/lessons.js';
import { showMarks } from '../../source/games/words/class/marks-page.js';
import { recordResult } from '../../source/store/matches.js';
import { createLineUi } from '../../source/ui/line/line-ui.js';
import type { Session } from '../../source/ui/playable.js';
import { keyHint } from '../../source/ui/text/key-hints.js';
import { answerHere } from '../../source/world/coach.js';
import { contestOf } from '../arcade/challenges/support.js';
import { clearedBoard, minesResult } from '../games/minesweeper/records/support.js';
import { PLAIN } from '../support/boards.js';
import { newFolder } from '../support/program.js';
import { folderAt } from '../support/records.js';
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

/** The first menu, page or game that an activity opens with `verb`. The activity also gets a maker of calls. */
function opening(verb: 'choose' | 'show' | 'play', activity, home = newFolder()) {
  const { world } = testWorld({ home, clock: testClock(DATE), onOutput: nothing });
  const context = createContext(world, { seed: 'a' }, GAMES);
  const callWith = (options, args = []) => ({ context, files: world.files, language: 'es', args, options });
  return new Promise<never>((resolve, reject) => {
    const stop = (given) => (resolve(given), new Promise(nothing));
    const ui = {
      ...createLineUi(context),
      look: () => PLAIN,
      show: async () => true,
      ask: async () => 'Ana',
      [verb]: stop,
    };
    activity(createApp(context, ui), callWith).catch(reject);
  });
}

function command(line: string) {
  const [name, ...args] = line.split(' ');
  const options = Object.fromEntries(
    args.map((arg) => arg.split('=')).map(([key, value = true]) => [key, value]),
  );
  return async (app, callWith) =>
    (await (await findEntry(GAMES, name).load()).flows.fromCommand(callWith(options)))(app);
}

/** The screen that an activity plays, and the same after each of some actions of its reducer. */
async function screensOf(activity, ...steps: object[][]) {
  const home = newFolder();
  const session: Session<unknown, unknown> = await opening('play', activity, home);
  const { game } = session;
  const GameScreen = await game.screen();
  let state = session.initial;
  async function answer() {
    for (let asked; (asked = game.consultation?.(state));)
      state = game.reduce(state, await answerHere(asked, { clock: testClock(DATE), folder: folderAt(home) }));
  }
  const frames = [];
  for (const actions of [[], ...steps]) {
    await answer();
    for (const action of actions) {
      state = game.reduce(state, action);
      await answer();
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
])('the screens of %s', async (line, steps) =>
  expect(await screensOf(command(line), ...steps)).toMatchSnapshot(),
);

const BOARD = clearedBoard('beginner', 'a');

it.each([
  [
    'the review',
    async (app) =>
      (await findEntry(GAMES, 'mines').load()).flows.replay(minesResult(BOARD, { outcome: 'lost' }))(app),
    [[{ type: 'goTo', step: 2 }]],
  ],
  ['a lesson', (app) => firstLesson(app, nothing), []],
  ['the calendar', (app) => calendarPage(app), []],
  ['the reverse Mastermind', command('mastermind reverse'), []],
])('the screens of %s', async (_name, activity, steps) =>
  expect(await screensOf(activity, ...steps)).toMatchSnapshot(),
);

it('the end of a round, which hides the answer', async () => {
  const contest = await contestOf('wordle');
  const puzzle = contest.setter.make('tigre', undefined, 'es').value;
  const round = (app) => contest.play(app, puzzle, { isRound: true });
  const session = await opening('play', round);
  const lost = Array(6).fill(guess('perro')).reduce(session.game.reduce, session.initial);
  session.onChange(lost);
  const RoundScreen = await session.game.screen();
  expect(frameOf(<RoundScreen {...session} initial={lost} onExit={nothing} />)).toMatchSnapshot();
});

function menuFrame(menu) {
  const choices = menu.choices.filter(({ isOnlyPrinted }) => !isOnlyPrinted);
  return frameOf(<MenuScreen menu={{ ...menu, choices }} onDone={nothing} />);
}

const pageFrame = (page) => frameOf(<PageScreen page={page} onDone={nothing} />);

it('the home page', async () => expect(menuFrame(await opening('choose', mainMenu))).toMatchSnapshot());

it('the progress page', async () => {
  const home = newFolder();
  for (const elapsedMs of [70_000, 42_000]) recordResult(folderAt(home), minesResult(BOARD, { elapsedMs }));
  expect(menuFrame(await opening('choose', (app) => progressPage(app), home))).toMatchSnapshot();
});

it("a challenge's comparison", async () => {
  const contest = await contestOf('wordle');
  const puzzle = contest.setter.make('tigre', undefined, 'es').value;
  const [own, rival] = [
    ['perro', 'tigre'],
    ['nieve', 'libre', 'tigre'],
  ].map((moves) => ({ ...contest.read(puzzle, packTexts(moves)), isAssisted: false }));
  const score = { name: 'Bea', own: 2, rival: 1, nobody: 0 };
  const comparison = {
    measures: contest,
    name: 'Bea',
    own,
    rival,
    verdict: judge(contest, own, rival),
    score,
  };
  const lines = (width) => comparisonLines(comparison, PLAIN, width);
  expect(pageFrame({ title: 'Desafío · Wordle', lines, isWide: true })).toMatchSnapshot();
});

it("a class's marks", async () => {
  const pupil = (name, mark, right, played) => ({
    name,
    mark,
    right,
    played,
    failed: [],
    isUnfinished: played === 1,
  });
  const marks = {
    pupils: [pupil('Díaz, Eva', 9.5, 3, 3), pupil('Gil, Juan', 0, 0, 1), pupil('Ruiz, Sol', null, 0, 0)],
    words: [{ word: 'murciélago', right: 1, played: 2 }],
    others: [],
  };
  const page = await opening('show', (app) => showMarks(app, { game: 'Ahorcado', marks, sources: [] }));
  expect(pageFrame(page)).toMatchSnapshot();
});

const RUNNERS = ['Ana', 'Bea', 'Carlos'].map((name, index) => ({
  place: index + 1,
  name,
  facts: [`${20 + index},0 s`, `+${3 - index}`],
}));

it.each(
  Object.entries({
    'who is in': {
      invitation: {
        url: 'http://127.0.0.1:8642/#bcdfg',
        ssh: 'ssh -p 8622 bcdfg@127.0.0.1',
        code: 'bcdfg',
        isLocal: true,
      },
      headline: 'En la sala: 2',
      rows: [{ name: 'Ana' }, { name: 'Bea', facts: ['mira'] }],
      note: 'Cualquiera puede empezar una ronda.',
    },
    'the countdown': { digit: 3, headline: 'Ronda 1', rows: [] },
    'the standings': {
      headline: 'Ronda 1, en juego',
      rows: RUNNERS.map(({ place, name }) => ({ place, name, share: 1 / place })),
    },
    'the podium': { headline: 'Ronda 1: gana Ana', podium: RUNNERS, rows: RUNNERS },
  }),
)("the room's page shows %s", (_name, shown) => {
  const view = () => ({ ...shown, actions: [{ key: 'escape', label: 'salir', run: nothing }] });
  const data = { view, subscribe: () => nothing, pick: nothing };
  expect(frameOf(<RoomScreen data={data} nick="Ana" onExit={nothing} />)).toMatchSnapshot();
});
