/** A match in words and rows, for both front ends. */
import type { Standing } from '../../../arcade/records/ranks.js';
import { commonText } from '../../../ui/messages/common.js';
import { keyName } from '../../../ui/text/key-hints.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { contradictedRow } from '../engine/contradiction.js';
import type { Row } from '../engine/rules.js';
import { mastermindLabels } from '../messages/entry.js';
import { describeProblem, mastermindText } from '../messages/play.js';
import { EMPTY, type MastermindState, hasResigned, statusOf } from '../reducer/reducer.js';
import type { Advice } from '../solver/advise.js';
import { type Board, type BoardRow, drawBoard, markedRows } from './board.js';
import { inlineCode, markSymbols, peg } from './pegs.js';

/** The rank and points of whoever is playing; nothing for a guest. It may be slow, so it is never asked first. */
export type ReadStanding = () => Standing | undefined;

export function playerLine({ language }: Look, nick: string | undefined, standing?: Standing): string {
  const details = standing ? [standing.rank, mastermindText[language].points(standing.points)] : [];
  return [nick ?? commonText[language].guest, ...details].join(' · ');
}

/** The row that the guess being typed contradicts. Only someone who has asked the coach is told. */
export function contradiction(state: MastermindState): number | undefined {
  const isAsked = state.hints > 0 && statusOf(state) === 'playing';
  return isAsked ? contradictedRow(state.config, state.rows, state.draft) : undefined;
}

function draftRow(look: Look, { draft, held, cursor }: MastermindState, submitKey: string): BoardRow {
  const drawn = [...draft].map(
    (digit, index) => peg(look, digit, index === cursor) + (held[index] ? tint(look, 'accent', '▼') : ' '),
  );
  const button = tint(
    look,
    cursor === draft.length ? 'selected' : 'accent',
    ` ${keyName(submitKey, look.language)} `,
  );
  return { pegs: drawn.join(''), marks: draft.includes(EMPTY) ? '' : button, sign: ['›', 'title'] };
}

export function boardOf(
  look: Look,
  state: MastermindState,
  submitKey = 'enter',
  contradicted?: number,
): Board {
  const { config, secret } = state;
  const rows = markedRows(look, state.rows);
  if (contradicted !== undefined) rows[contradicted] = { ...rows[contradicted], sign: ['×', 'bad'] };
  const board = { pegCount: config.pegs, tries: config.tries };
  return statusOf(state) === 'playing'
    ? { ...board, rows: [...rows, draftRow(look, state, submitKey)] }
    : { ...board, rows, secret };
}

export function hitsNothing(row: Row | undefined): boolean {
  return row?.marks.black === 0 && row.marks.white === 0;
}

export function adviceLines(look: Look, { remaining, guess, optimal, possible }: Advice): string[] {
  const text = mastermindText[look.language];
  const note = possible ? '' : ` ${tint(look, 'dim', text.onlyInforms)}`;
  return [text.remaining(remaining), `${text.advice(optimal)} ${inlineCode(look, guess)}${note}`];
}

export function secretLine(look: Look, secret: string): string {
  return `${mastermindText[look.language].secretWas} ${inlineCode(look, secret)}`;
}

export function verdictLine(look: Look, state: MastermindState): string {
  const text = mastermindText[look.language];
  if (statusOf(state) === 'won') return tint(look, 'good', text.won(state.rows.length));
  return tint(look, 'bad', hasResigned(state) ? text.resigned : text.lost);
}

/** What goes under the board during play: three lines at most. */
export function commentary(look: Look, state: MastermindState, contradicted: number | undefined): string[] {
  const text = mastermindText[look.language];
  const { problem, advice, request, rows } = state;
  const remark = problem
    ? tint(look, 'bad', describeProblem(problem, look.language))
    : contradicted !== undefined
      ? tint(look, 'warn', text.contradicts(contradicted + 1))
      : hitsNothing(rows.at(-1))
        ? tint(look, 'warn', text.nothing)
        : tint(look, 'dim', rows.length === 0 ? text.howToFill : text.legend);
  if (request) return [remark, tint(look, 'dim', commonText[look.language].thinking)];
  return [remark, ...(advice ? adviceLines(look, advice) : [])];
}

/** A finished match without a colour of it. */
export function shareLines(state: MastermindState, { language }: Look): string[] {
  const { config, rows, hints } = state;
  const heading = [
    `${mastermindLabels.title[language]} ${config.pegs}×${config.colors}`,
    `${statusOf(state) === 'won' ? rows.length : 'X'}/${config.tries}`,
    !config.repeats && mastermindLabels.noRepeats[language],
    hints > 0 && mastermindText[language].hints(hints),
  ];
  return [heading.filter(Boolean).join(' · '), ...rows.map(({ marks }) => markSymbols(marks, config.pegs))];
}

/** A finished board, for the scrollback. */
export function farewell(state: MastermindState, look: Look): string[] {
  if (statusOf(state) === 'playing') return [];
  const board = { ...boardOf(look, state), tries: Math.max(1, state.rows.length) };
  return [...drawBoard(look, board).lines, verdictLine(look, state), '', ...shareLines(state, look)];
}
