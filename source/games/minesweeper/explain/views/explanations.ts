/** A step, a hint or the answer about one cell, as a heading, a text and marks on the board. */
import type { Language } from '../../../../core/language.js';
import type { Conflict } from '../../solver/survey.js';
import type { Hint } from '../hint.js';
import { patternText } from '../messages/patterns.js';
import { teachingText } from '../messages/teaching.js';
import type { CellAnswer, Part, Step } from '../patterns/step.js';
import { type Voice, type Wording, called, cellName, cellsOf, linkSentence, linkText } from './links.js';
import { type Legend, type MarkGroup, type MarkOf, legendOf, marksOf } from './marks.js';
import { riskText } from './percent.js';
import { tellPart } from './telling.js';

export type Explanation = {
  readonly title: string;
  readonly text: string;
  readonly marks: MarkOf;
  readonly legend: Legend;
};

export function explanation(
  title: string,
  sentences: readonly (string | false | undefined)[],
  groups: readonly MarkGroup[],
  language: Language,
): Explanation {
  return {
    title,
    text: sentences.filter(Boolean).join(' '),
    marks: marksOf(groups),
    legend: legendOf(groups, language),
  };
}

export function sentenceOf({ title, text }: { readonly title?: string; readonly text: string }): string {
  return title ? `${title}. ${text}` : text;
}

export function patternTitle({ pattern, reducesTo }: Step, language: Language): string {
  return reducesTo ? teachingText[language].reducedTo(reducesTo) : patternText[language][pattern].name;
}

/** Such as "A mistake: 1-2 pattern". */
export function titleWith(heading: string, step: Step, language: Language): string {
  const name = patternTitle(step, language);
  return `${heading}: ${name.charAt(0).toLowerCase()}${name.slice(1)}`;
}

function numbered(title: string, { links }: Step, part: Part): string {
  return part === 'whole' || links.length === 1 ? title : `${title} (${part + 1}/${links.length})`;
}

export function explainStep(step: Step, part: Part, wording: Wording): Explanation {
  const { language } = wording;
  const { text, groups } = tellPart(step, part, wording);
  return explanation(numbered(patternTitle(step, language), step, part), [text], groups, language);
}

/** A line for each link, numbered if there are several. */
export function linkLines({ links }: Step, wording: Wording): string[] {
  return links.map(
    (link, index) => `${links.length > 1 ? `${index + 1}. ` : ''}${linkSentence(link, wording)}`,
  );
}

/** The pattern's name, and then its links. */
export function chainLines(step: Step, wording: Wording): string[] {
  const title = patternTitle(step, wording.language);
  const lines = linkLines(step, wording);
  return lines.length === 1 ? [`${title}. ${lines[0]}`] : [`${title}:`, ...lines];
}

function whereToLook({ pattern, numbers }: Step, wording: Wording): string {
  const text = teachingText[wording.language];
  const [first, second] = numbers;
  const all = linkText(wording.language).numbersAt(cellsOf(numbers, wording.coordinates));
  if (pattern === 'count')
    return text.whereCount(numbers.length > 1 ? all : first && called(wording, first).name);
  if (numbers.length === 1) return text.whereOne(called(wording, first).name);
  if (numbers.length > 2) return text.whereSet(all);
  return text.whereTwo(called(wording, first, second).name, called(wording, second, first).name);
}

/** `where` only says where to look. */
export function explainHint(hint: Hint, part: 'where' | Part, wording: Wording): Explanation {
  const { language, coordinates } = wording;
  const text = teachingText[language];
  const isFirst = typeof part !== 'number' || part === 0;
  const warning =
    isFirst && hint.wrongFlags.length > 0 && text.wrongFlags(cellsOf(hint.wrongFlags, coordinates));
  const told = (
    title: string,
    sentences: readonly (string | false)[],
    groups: readonly MarkGroup[],
  ): Explanation =>
    explanation(title, [warning, ...sentences], [...groups, ['wrongFlag', hint.wrongFlags]], language);
  if (hint.kind === 'guess') {
    const [risk, lowest] = [hint.risk, hint.lowestRisk].map((each) => riskText(each, language, hint.exact));
    const guess = text.guess(coordinates ? cellName(hint.cell) : undefined, risk);
    const safer = risk !== lowest && text.notSafest(lowest);
    return told(text.mustGuess, [guess, safer], [['guess', [hint.cell]]]);
  }
  const title = patternTitle(hint, language);
  if (part === 'where') return told(title, [whereToLook(hint, wording)], [['number', hint.numbers]]);
  const telling = tellPart(hint, part, wording);
  return told(numbered(title, hint, part), [telling.text], telling.groups);
}

export function answerGroups(answer: Exclude<CellAnswer, { step: Step }>): MarkGroup[] {
  if (answer.kind === 'open')
    return [
      ['involved', answer.hidden],
      ['number', [answer.cell]],
    ];
  const { beside, cell } = answer;
  return [
    ['involved', beside?.cells ?? []],
    ['number', beside ? [beside.number] : []],
    ['guess', [cell], 'undecided'],
  ];
}

export function undecidedText({ beside }: Extract<CellAnswer, { kind: 'undecided' }>, voice: Voice): string {
  const text = teachingText[voice.language];
  const isPast = voice.tense === 'past';
  return beside
    ? text.choice(called(voice, beside.number), cellsOf(beside.cells, voice.coordinates), isPast)
    : text.noNumber(isPast);
}

export function explainAnswer(
  answer: CellAnswer,
  part: Part,
  wording: Wording,
  tellsOdds = true,
): Explanation {
  const { language } = wording;
  const text = teachingText[language];
  const cell = wording.coordinates ? cellName(answer.cell) : undefined;
  const title = text.cellIs[answer.kind](cell);
  if (answer.kind === 'open')
    return explanation(title, [text.meaning(answer.value)], answerGroups(answer), language);
  if (answer.kind === 'undecided') {
    const odds = tellsOdds && text.chance(riskText(answer.risk, language, answer.exact));
    return explanation(title, [undecidedText(answer, wording), odds], answerGroups(answer), language);
  }
  const { step } = answer;
  const heading = numbered(titleWith(title, step, language), step, part);
  const telling = tellPart(step, part, wording, answer.cell);
  return explanation(heading, [telling.text], telling.groups, language);
}

/** Why no board could give a position. */
export function conflictSentence(conflict: Conflict, mineCount: number, language: Language): string {
  const text = teachingText[language];
  return conflict.key === 'number'
    ? text.conflictNumber(conflict.value, conflict.at.row + 1, conflict.at.column + 1)
    : text.conflictCount(mineCount);
}
