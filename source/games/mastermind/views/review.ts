/** A match step by step, each guess beside the coach's. */
import { decimal } from '../../../core/catalogue.js';
import { consult } from '../../../ui/coach.js';
import { commonText } from '../../../ui/messages/common.js';
import { type Room, center, indent, marginFor, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Replay } from '../../../ui/ui.js';
import { mastermindReviewer } from '../coach.js';
import { mastermindLabels } from '../messages/entry.js';
import { mastermindText } from '../messages/play.js';
import { type MastermindState, statusOf } from '../reducer/reducer.js';
import type { ReviewedRow } from '../solver/advise.js';
import { boardWidth, drawBoard, markedRows } from './board.js';
import { inlineCode } from './pegs.js';
import { secretLine, verdictLine } from './play.js';

/** Five sentences at most, one of which may wrap. */
const TEXT_ROWS = 6;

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
    step === moves.length && statusOf(state) !== 'playing' ? [verdictLine(look, state)] : [];

  function inWords(step: number, row: ReviewedRow | undefined): string[] {
    if (step === 0) return [text.setup(config), secretLine(look, secret)];
    if (!row) return ending(step);
    const own = `${inlineCode(look, row.guess)}  ${text.marks(row.marks)}`;
    return [`${own}  ${text.coach}: ${inlineCode(look, row.best)}`, ...sentences(look, row), ...ending(step)];
  }

  function onBoard(step: number, room: Room, reviewed: readonly ReviewedRow[]): string[] {
    const width = boardWidth(config.pegs) + 1;
    const isRoomy = width + 3 * config.pegs <= room.columns;
    const drawn = markedRows(look, rows.slice(0, step)).map((row, index) => {
      const best = reviewed[index]?.best;
      const sign = index === step - 1 ? (['›', 'title'] as const) : undefined;
      return { ...row, sign, beside: best && isRoomy ? inlineCode(look, best) : best };
    });
    const heading = tint(look, 'dim', text.coach);
    const board = { pegCount: config.pegs, tries: config.tries, secret, rows: drawn, heading };
    const row = reviewed[step - 1];
    const waiting = rows[step - 1] ? [commonText[look.language].thinking] : [];
    const said = (row ? sentences(look, row) : waiting).flatMap((each) => wrap(each, room.columns));
    const margin = marginFor(
      width + Math.max(text.coach.length, isRoomy ? 3 * config.pegs : 0),
      room.columns,
    );
    return [
      ...indent(drawBoard(look, board, room.rows - TEXT_ROWS, step - 1).lines, margin),
      ...[...said, ...ending(step)].map((line) => center(line, room.columns)),
    ];
  }

  return {
    title: `${mastermindLabels.title[look.language]} · ${config.pegs}×${config.colors}`,
    steps: moves.length,
    consultation: (upTo) => consult(mastermindReviewer, upTo > 0 ? { config, rows, upTo } : undefined),
    draw(step, room, reviewed = []) {
      return room ? onBoard(step, room, reviewed) : inWords(step, reviewed[step - 1]);
    },
  };
}
