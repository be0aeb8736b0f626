import { describe, expect, it } from 'vitest';
import { range } from '../../../../source/core/lists.js';
import { createRandom, pick } from '../../../../source/core/random.js';
import { createField, placeMines } from '../../../../source/games/minesweeper/buscaminas.js';
import {
  type Recording,
  type TimedMove,
  applyRecorded,
} from '../../../../source/games/minesweeper/engine/recording.js';
import { judgeRecording } from '../../../../source/games/minesweeper/explain/judge/judge.js';
import { PATTERNS } from '../../../../source/games/minesweeper/explain/patterns/step.js';
import {
  drillAt,
  restoreDrill,
  storedDrill,
} from '../../../../source/games/minesweeper/school/drills/drill.js';
import { generateDrill } from '../../../../source/games/minesweeper/school/drills/generate.js';
import { ownDrillsIn, patternsMet } from '../../../../source/games/minesweeper/school/drills/real-games.js';
import {
  type DrillAttempt,
  choosePattern,
  daysUntil,
  listReturns,
  ratingHistory,
  skillsOf,
  weakestPattern,
} from '../../../../source/games/minesweeper/school/engine/mastery.js';
import { makeMeetings, parseMeetings } from '../../../../source/games/minesweeper/school/engine/study.js';
import {
  type DrillState,
  isOnCut,
  reduceDrill,
  startDrill,
  withClock,
} from '../../../../source/games/minesweeper/school/reducer/drill.js';
import { at, viewFrom } from '../solver/positions.js';

describe('a drill', () => {
  // A pair finds the mine at (1,2), the zeros show that (1,5) is safe, and nothing is known of the top row.
  const drill = drillAt(viewFrom(4, '######', '######', '122100', '000000'), [], at(1, 2))!;
  const wall = generateDrill('1-2-1', 'a');
  const start = withClock(startDrill(wall), true, 0);
  const mark = (state: DrillState, kind: 'reveal' | 'flag', cell: { row: number; column: number }, now = 0) =>
    reduceDrill(state, { type: 'move', move: { ...cell, kind }, now });
  const solved = (from: DrillState) => {
    const opened = wall.step.safe.reduce(
      (state, cell, index) => mark(state, 'reveal', cell, 1000 * (index + 1)),
      from,
    );
    return wall.step.mines.reduce((state, cell) => mark(state, 'flag', cell, 9000), opened);
  };
  const hint = (state: DrillState) => reduceDrill(state, { type: 'hint', now: 0 });

  it('is right once all that it forces is marked, and is timed to the first mark', () => {
    expect(mark(start, 'flag', wall.step.mines[0])).toMatchObject({ remark: 'right' });
    expect(solved(start)).toMatchObject({ result: 'right', stopwatch: { banked: 1000 } });
  });

  it('ends at a wrong mark, and at one that nothing proves', () => {
    expect(mark(start, 'reveal', wall.step.mines[0])).toMatchObject({ result: 'wrong', reason: { page: 0 } });
    expect(mark(startDrill(drill), 'reveal', at(0, 0)).result).toBe('lucky');
  });

  it('accepts a cell that can be proved outside its pattern, and goes on', () => {
    const state = mark(startDrill(drill), 'reveal', at(1, 5));
    expect([state.remark, state.result]).toEqual(['alsoRight', undefined]);
  });

  it.each(['single', '1-1', '1-2', 'hole'] as const)(
    'starts on an open cell, never on the answer: %s',
    (pattern) => {
      const drills = range(3).map((seed) => generateDrill(pattern, `${seed}`));
      const states = drills.filter(({ isCrowded }) => !isCrowded).map(startDrill);
      expect(new Set(states.map(({ board, cursor }) => typeof board[cursor.row][cursor.column]))).toEqual(
        new Set(['number']),
      );
    },
  );

  it('says which cell is meant only where other steps are as simple', () => {
    expect([drill.isCrowded, wall.isCrowded]).toEqual([true, false]);
  });

  it('asks for six of the cells where the mine counter decides many', () => {
    const many = drillAt(viewFrom(1, '1#####', '######'), [], at(0, 5))!;
    const states = many.step.safe
      .slice(0, 6)
      .reduce((all, cell) => [...all, mark(all.at(-1)!, 'reveal', cell)], [startDrill(many)]);
    expect([many.step.safe.length, ...states.slice(-2).map(({ result }) => result)]).toEqual([
      8,
      undefined,
      'right',
    ]);
  });

  it('names its pattern at one hint, and gives the answer at the next', () => {
    expect([solved(hint(start)).result, hint(hint(start)).result]).toEqual(['helped', 'shown']);
  });

  it('takes no mark on an open cell or out of view, and knows where its view is cut', () => {
    const cut = { ...wall, window: { top: 0, left: 2, width: 9, height: 7 } };
    expect(mark(start, 'reveal', wall.step.numbers[0]).remark).toBe('revealed');
    expect(mark(startDrill(cut), 'reveal', at(0, 1)).remark).toBe('outside');
    expect([at(0, 5), at(6, 5), at(3, 2), at(3, 10), at(3, 3)].map((cell) => isOnCut(cut, cell))).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
  });

  it.each(PATTERNS)('of %s comes back from storage as it was', (pattern) => {
    const missed = generateDrill(pattern, 'stored');
    expect(restoreDrill(storedDrill(missed))).toEqual(missed);
  });

  it('is not made of a damaged attempt', () => {
    const { position, focus } = storedDrill(wall);
    const damaged = [
      {},
      { position },
      { position: 'x', focus },
      { position, focus: '999 999' },
      { position: '2x2x1\n8H\nHH', focus: '1 2' },
    ];
    expect(damaged.map(restoreDrill)).toEqual(damaged.map(() => undefined));
  });
});

const noon = (day: number) => new Date(2026, 2, 1 + day, 12).getTime();
const attempt = (fields: Partial<DrillAttempt>): DrillAttempt => ({
  at: noon(0),
  drill: 'a',
  pattern: '1-2',
  result: 'right',
  ms: 1000,
  ...fields,
});
const miss = (day: number) => attempt({ at: noon(day), result: 'wrong', position: 'kept' });
const hit = (day: number) => attempt({ at: noon(day) });

it.each([
  ['solved at once', [hit(0)], undefined],
  ['missed', [miss(0)], 1],
  ['solved again the same day', [miss(0), hit(0)], 1],
  ['solved when it came back', [miss(0), hit(1)], 3],
  ['solved twice', [miss(0), hit(1), hit(4)], 7],
  ['solved three times', [miss(0), hit(1), hit(4), hit(11)], undefined],
  ['missed when it came back', [miss(0), hit(1), miss(4)], 1],
])('a drill %s comes back in its time', (_, attempts, days) => {
  const [back] = listReturns(attempts);
  expect(back && daysUntil(back, attempts.at(-1)!.at)).toBe(days);
});

it('rates a hard pattern more than an easy one, and a position only once', () => {
  const change = (fields: Partial<DrillAttempt>) => ratingHistory([attempt(fields)])[1] - 1000;
  expect([
    change({}),
    change({ result: 'lucky' }),
    change({ pattern: 'chain' }),
    change({ pattern: 'single' }),
  ]).toEqual([16, -16, 31, 3]);
  expect(ratingHistory([miss(0), hit(1)])).toEqual([1000, 984]);
});

it('tallies each pattern, and leans on the weak one', () => {
  const attempts = PATTERNS.flatMap((pattern) =>
    range(4).map((turn) =>
      attempt({
        drill: pattern + turn,
        pattern,
        ms: 1000 * (turn + 1),
        result: pattern === 'hole' && turn > 0 ? 'wrong' : 'right',
      }),
    ),
  );
  const met = parseMeetings(
    makeMeetings([
      { pattern: 'single', isRight: true, ms: 400 },
      { pattern: 'single', isRight: false, ms: null },
    ]),
  );
  expect(skillsOf(attempts, met)[0]).toEqual({
    pattern: 'single',
    drills: { tries: 4, right: 4, medianMs: 2500 },
    games: { tries: 2, right: 1, medianMs: 400 },
  });
  expect(weakestPattern(attempts, met)).toBe('hole');
  const random = createRandom('weak');
  const asked = range(500).map(() => choosePattern(attempts, met, random));
  expect(asked.filter((pattern) => pattern === 'hole').length).toBeGreaterThan(150);
  expect(new Set(asked).size).toBe(PATTERNS.length);
});

describe('a real game', () => {
  /** The first move opens the two lower rows, and leaves a 1-2-1. */
  function game(...moves: [number, number, number][]): Recording {
    return {
      layout: { mines: ['.*.*.', '.....', '.....'].map((row) => [...row].map((sign) => sign === '*')) },
      moves: [[2, 0, 0], ...moves].map(([row, column, atMs]) => ({ kind: 'reveal', row, column, atMs })),
      clicks: { left: moves.length + 1, right: 0, double: 0 },
      timeMs: moves.at(-1)![2],
      safeStart: 'anywhere',
      sparesFlags: true,
    };
  }
  const drillsOf = (recording: Recording) =>
    ownDrillsIn(recording, judgeRecording(recording)).map(({ drill, cause, move }) => [
      drill.pattern,
      cause,
      move,
    ]);

  it('gives a drill for a needless risk and for a long pause, and none for good play', () => {
    expect(drillsOf(game([0, 1, 500]))).toEqual([['1-2-1', 'risk', 1]]);
    expect(drillsOf(game([0, 0, 60_000], [0, 2, 60_300], [0, 4, 60_600]))).toEqual([['1-2-1', 'pause', 1]]);
    expect(drillsOf(game([0, 0, 300], [0, 2, 600], [0, 4, 900]))).toEqual([]);
  });

  it('played carelessly gives drills that can each be solved, stored and brought back', () => {
    const shape = { width: 9, height: 9, mineCount: 14 };
    const found = range(Number(process.env.TEST_GAMES ?? 12)).flatMap((seed) => {
      const random = createRandom(`${seed}`);
      const recording = {
        ...game([0, 0, 0]),
        layout: { mines: placeMines(shape, random) },
        moves: [] as TimedMove[],
      };
      for (let field = createField(recording.layout.mines); field.status === 'playing';) {
        const cell = at(random.below(9), random.below(9));
        const kind = pick(['reveal', 'reveal', 'reveal', 'chord', 'flag'] as const, random);
        if (kind === 'reveal' && field.mines[cell.row][cell.column] && random.below(8) > 0) continue;
        const move = { ...cell, kind, atMs: 400 * recording.moves.length };
        const next = applyRecorded(recording, field, move);
        if (next !== field) recording.moves.push(move);
        field = next;
      }
      expect(patternsMet(recording).length).toBeLessThanOrEqual(recording.moves.length);
      return ownDrillsIn(recording, judgeRecording(recording));
    });
    expect(found.length).toBeGreaterThan(20);
    for (const { drill } of found) {
      const marks = [
        ...drill.step.safe.map((cell) => ({ ...cell, kind: 'reveal' as const })),
        ...drill.step.mines.map((cell) => ({ ...cell, kind: 'flag' as const })),
      ];
      const end = marks.reduce(
        (state, move) => reduceDrill(state, { type: 'move', move, now: 0 }),
        startDrill(drill),
      );
      expect(end.result).toBe('right');
      expect(restoreDrill(storedDrill(drill))).toEqual(drill);
    }
  });

  it('counts a pattern once, with the time that it took', () => {
    expect(patternsMet(game([0, 0, 700], [0, 4, 900]))).toMatchObject([
      { pattern: '1-2-1', isRight: true, ms: 700 },
      { pattern: 'single', isRight: true, ms: 200 },
    ]);
    expect(patternsMet(game([0, 1, 500]))).toMatchObject([{ pattern: '1-2-1', isRight: false }]);
  });
});
