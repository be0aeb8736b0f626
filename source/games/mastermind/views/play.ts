/** A match in words and rows, for both front ends. */
import type { Standing } from '../../../arcade/records/ranks.js';
import type { RecordWatch } from '../../../arcade/records/track-record.js';
import { shareWords } from '../../../arcade/views/matches.js';
import type { Language } from '../../../core/language.js';
import type { ShareFacts } from '../../../core/match.js';
import { keyName } from '../../../ui/text/key-hints.js';
import { type Look, type Tone, tint } from '../../../ui/text/look.js';
import { contradictedRow } from '../engine/contradiction.js';
import type { Row } from '../engine/rules.js';
import { mastermindLabels } from '../messages/entry.js';
import { describeProblem, mastermindText } from '../messages/play.js';
import { EMPTY, type MastermindState, hasResigned, outcomeOf } from '../reducer/reducer.js';
import type { Advice } from '../solver/advise.js';
import { type Board, type BoardRow, drawBoard } from './board.js';
import { inlineCode, markSample, markSymbols } from './pegs.js';

/** What a match's screen and prompts know besides its state. */
export type MastermindData = {
  readonly record: RecordWatch;
  readonly shareFacts: ShareFacts;
  /** What Enter leads to at the end, if not to playing again. Ranks and streaks then have no part in it. */
  readonly next?: string;
};

export function playerLine({ language }: Look, nick: string, standing?: Standing): string {
  const details = standing ? [standing.rank, mastermindText[language].points(standing.points)] : [];
  return [nick, ...details].join(' · ');
}

/** The row that the guess being typed contradicts. Only someone who has asked the coach is told. */
export function contradiction(state: MastermindState): number | undefined {
  const isAsked = state.hints > 0 && !outcomeOf(state);
  return isAsked ? contradictedRow(state.config, state.rows, state.draft) : undefined;
}

function draftRow(look: Look, { draft, held, cursor }: MastermindState, submitKey: string): BoardRow {
  const tone = cursor === draft.length ? 'selected' : 'accent';
  const button = tint(look, tone, ` ${keyName(submitKey, look.language)} `);
  return { guess: draft, cursor, held, marks: draft.includes(EMPTY) ? '' : button, sign: ['›', 'title'] };
}

export function boardOf(
  look: Look,
  state: MastermindState,
  submitKey = 'enter',
  contradicted?: number,
): Board {
  const { config, secret } = state;
  const rows = state.rows.map((row, index): BoardRow =>
    index === contradicted ? { ...row, sign: ['×', 'bad'] } : row,
  );
  const board = { pegCount: config.pegs, tries: config.tries };
  return outcomeOf(state)
    ? { ...board, rows, secret }
    : { ...board, rows: [...rows, draftRow(look, state, submitKey)] };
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

export function resultSentence(state: MastermindState, language: Language): string {
  const text = mastermindText[language];
  if (outcomeOf(state) === 'won') return text.won(state.rows.length);
  return hasResigned(state) ? text.resigned : text.lost;
}

export function resultLine(look: Look, state: MastermindState): string {
  return tint(look, outcomeOf(state) === 'won' ? 'good' : 'bad', resultSentence(state, look.language));
}

/** What there is to say of the row being filled, or of the last one. */
export function remarkOn(
  { problem, rows }: MastermindState,
  contradicted: number | undefined,
  language: Language,
): [Tone, string] | undefined {
  const text = mastermindText[language];
  if (problem) return ['bad', describeProblem(problem, language)];
  if (contradicted !== undefined) return ['warn', text.contradicts(contradicted + 1)];
  if (hitsNothing(rows.at(-1))) return ['warn', text.nothing];
  return rows.length === 0 ? ['dim', text.howToFill] : undefined;
}

export function legend(look: Look): string[] {
  const meanings = mastermindText[look.language].legend;
  return (['black', 'white'] as const).map(
    (kind) => `${markSample(look, kind)} ${tint(look, 'dim', meanings[kind])}`,
  );
}

/** A finished match without a colour of it. */
export function shareLines(state: MastermindState, look: Look, shareFacts: ShareFacts): string[] {
  const { language } = look;
  const { config, rows, hints } = state;
  const outcome = outcomeOf(state);
  const heading = [
    `${mastermindLabels.title[language]} ${config.pegs}×${config.colors}`,
    `${outcome === 'won' ? rows.length : 'X'}/${config.tries}`,
    !config.repeats && mastermindLabels.noRepeats[language],
    hints > 0 && mastermindText[language].hints(hints),
    ...shareWords(shareFacts, { outcome, isAssisted: hints > 0 }, language),
  ];
  const grid = look.screenReader ? [] : rows.map(({ marks }) => markSymbols(marks, config.pegs));
  return [heading.filter(Boolean).join(' · '), ...grid];
}

/** A finished board, for the scrollback. */
export function farewell(state: MastermindState, look: Look, shareFacts: ShareFacts): string[] {
  if (!outcomeOf(state)) return [];
  const board = { ...boardOf(look, state), tries: Math.max(1, state.rows.length) };
  return [
    ...drawBoard(look, board).lines,
    resultLine(look, state),
    '',
    ...shareLines(state, look, shareFacts),
  ];
}
