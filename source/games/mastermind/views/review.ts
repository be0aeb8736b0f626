/** A match step by step, each guess beside the coach's. */
import { decimal } from '../../../core/catalogue.js';
import { commonText } from '../../../ui/messages/common.js';
import { beside, measureIn, padEnd, tintedLines, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Replay } from '../../../ui/ui.js';
import { consult } from '../../../world/coach.js';
import type { Space } from '../../../world/terminal.js';
import { mastermindReviewer } from '../coach.js';
import { mastermindLabels } from '../messages/entry.js';
import { mastermindSpokenText, mastermindText } from '../messages/play.js';
import { type MastermindState, outcomeOf } from '../reducer/reducer.js';
import type { ReviewedRow } from '../solver/advise.js';
import { boardWidth, drawBoard, pegSizeIn } from './board.js';
import { SMALLEST, inlineCode } from './pegs.js';
import { resultLine, resultSentence, secretLine } from './play.js';
import { spokenRows } from './spoken.js';

/** Five sentences at most, one of which may wrap. */
const TEXT_ROWS = 6;
/** The same beside the board, with the gap before them. */
const [TEXT_COLUMNS, GAP] = [30, 3];

function sentences({ language }: Look, row: ReviewedRow): string[] {
  const text = mastermindText[language];
  const average = (value: number): string =>
    `${row.estimated ? '≈' : ''}${value < 1000 ? decimal(value, 1, language) : Math.round(value).toLocaleString(language)}`;
  return [
    text.narrowed(row.before, row.after),
    text.averages(average(row.expected), average(row.bestExpected)),
    ...(row.expected < row.bestExpected ? [text.coachAim] : []),
    ...(row.contradicts === undefined ? [] : [text.contradicts(row.contradicts + 1)]),
  ];
}

export function reviewOf(state: MastermindState, look: Look): Replay<ReviewedRow[]> {
  const { config, rows, moves, secret } = state;
  const text = mastermindText[look.language];
  const ending = (step: number): string[] =>
    step === moves.length && outcomeOf(state) ? [resultLine(look, state)] : [];

  function inWords(step: number, row: ReviewedRow | undefined): string[] {
    const setup = look.screenReader ? mastermindSpokenText[look.language].setup : text.setup;
    if (step === 0) return [setup(config), secretLine(look, secret)];
    if (!row) return ending(step);
    const best = `${text.coach}: ${inlineCode(look, row.best)}`;
    const own = look.screenReader
      ? [spokenRows(rows, look.language)[step - 1], `${best}.`]
      : [`${inlineCode(look, row.guess)}  ${text.marks(row.marks)}  ${best}`];
    return [...own, ...sentences(look, row), ...ending(step)];
  }

  function commentary(step: number, row: ReviewedRow | undefined, width: number): string[][] {
    const waiting = rows[step - 1] ? [commonText[look.language].thinking] : [];
    const tone = outcomeOf(state) === 'won' ? 'good' : 'bad';
    const verdict = ending(step).map(() =>
      tintedLines(look, tone, resultSentence(state, look.language), width),
    );
    return [...(row ? sentences(look, row) : waiting).map((each) => wrap(each, width)), ...verdict];
  }

  function onBoard(step: number, space: Space, reviewed: readonly ReviewedRow[]): string[] {
    const shape = { pegCount: config.pegs, tries: Math.max(1, rows.length) };
    const least = boardWidth(config.pegs, SMALLEST) + 2;
    const isRoomy = least + 3 * config.pegs <= space.columns;
    const coachWidth = Math.max(text.coach.length, (isRoomy ? 3 : 1) * config.pegs);
    const isBeside = least + coachWidth + GAP + TEXT_COLUMNS <= space.columns;
    const columns = space.columns - 2 - coachWidth - (isBeside ? GAP + TEXT_COLUMNS : 0);
    const height = space.rows - (isBeside ? 0 : TEXT_ROWS);
    const size = pegSizeIn(shape, { columns, rows: height });
    const drawn = rows.slice(0, step).map((row, index) => {
      const best = reviewed[index]?.best;
      const sign = index === step - 1 ? (['›', 'title'] as const) : undefined;
      return { ...row, sign, beside: best && isRoomy ? inlineCode(look, best) : best };
    });
    const board = {
      ...shape,
      secret,
      rows: drawn,
      heading: padEnd(tint(look, 'dim', text.coach), coachWidth),
    };
    const { lines } = drawBoard(look, board, size, height, step - 1);
    const width = isBeside ? TEXT_COLUMNS : measureIn(space.columns);
    const said = commentary(step, reviewed[step - 1], width);
    // Its first line has the whole width, so that the board stays put whatever is said.
    if (!isBeside) return [...lines, ' '.repeat(width), ...said.flat()];
    return beside(lines, [' '.repeat(width), ...said.flatMap((each) => [...each, ''])], GAP);
  }

  return {
    title: `${mastermindLabels.title[look.language]} · ${config.pegs}×${config.colors}`,
    steps: moves.length,
    consultation: (upTo) => consult(mastermindReviewer, upTo > 0 ? { config, rows, upTo } : undefined),
    draw(step, space, reviewed = []) {
      return space ? onBoard(step, space, reviewed) : inWords(step, reviewed[step - 1]);
    },
  };
}
