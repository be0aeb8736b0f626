/** A step, a hint or the answer about one cell, as a heading, a text and marks on the board. */
import { distance } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { patternText } from '../messages/patterns.js';
import { teachingText } from '../messages/teaching.js';
import type { CellAnswer, Link, Part, Step } from '../patterns/step.js';
import type { Hint } from '../hint.js';
import type { Conflict } from '../../solver/survey.js';
import { type Voice, type Wording, called, cellName, cellsOf, linkSentence, linkText } from './links.js';
import { type Legend, type MarkGroup, type MarkOf, legendOf, marksOf, stepGroups } from './marks.js';
import { riskText } from './percent.js';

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

/** The links that carry a long step: where its hardest reasoning ends, and for one cell the link that finds it. */
function keyLinks({ links }: Step, isAboutCell: boolean): Link[] {
  const last = (...kinds: Link['kind'][]): Link | undefined =>
    links.findLast(({ kind }) => kinds.includes(kind));
  const key = last('sum', 'total', 'cases', 'refuted') ?? last('pair') ?? links[links.length - 1];
  const keys = key.kind === 'refuted' ? [last('suppose'), last('clash'), key] : [key];
  return links.filter((link, index) => keys.includes(link) || (isAboutCell && index === links.length - 1));
}

/** Whether some links need what earlier ones found. Each half of a 1-2-1 stands alone. */
function leansOn(told: readonly Link[], earlier: readonly Link[]): boolean {
  const standsAlone =
    told[0].kind === 'pair' &&
    told[0].numbers.every(({ need, value }) => need === value) &&
    earlier.every(({ kind }) => kind === 'pair') &&
    told[0].numbers.every(
      (number) => !earlier.some(({ safe }) => safe.some((cell) => distance(cell, number) <= 1)),
    );
  return !standsAlone && earlier.some(({ safe, mines }) => safe.length + mines.length > 0);
}

/** Some links of a step, told without the others. */
function linksAlone({ links }: Step, told: readonly Link[], voice: Voice): string {
  const skips = leansOn(told, links.slice(0, links.indexOf(told[0])));
  return [
    ...(skips ? [linkText(voice.language, voice.tense).skipped] : []),
    ...told.map((link, index) => {
      // A safe cell that the next link leans on must be told.
      const stopsAtMines = voice.stopsAtMines && index === told.length - 1;
      return linkSentence(link, { ...voice, namesNumbers: true, isAlone: true, stopsAtMines });
    }),
  ].join(' ');
}

/** Why one cell is what it is: as much of that as fits in so many characters, and at least the link that finds it. */
export function briefText(step: Step, voice: Voice, space: number): string {
  const keys = keyLinks(step, true);
  const fuller = linksAlone(step, keys, voice);
  const isSupposition = keys.at(-1)?.kind === 'refuted';
  return fuller.length <= space || isSupposition ? fuller : linksAlone(step, keys.slice(-1), voice);
}

/** With coordinates, every link. Without them a panel has no room for all, so it gets those that matter most. */
export function wholeText(step: Step, voice: Voice, isAboutCell: boolean): string {
  const { links, pattern, reducesTo } = step;
  if (voice.coordinates || links.length === 1)
    return links.map((link) => linkSentence(link, voice)).join(' ');
  const shape = reducesTo ?? pattern;
  if (shape.startsWith('1-2-') && !isAboutCell) {
    const reduce = links.filter(({ kind }) => kind === 'reduce').map((link) => linkSentence(link, voice));
    return [...reduce, patternText[voice.language][shape].rule].join(' ');
  }
  return linksAlone(step, keyLinks(step, isAboutCell), voice);
}

function partText(step: Step, part: Part, wording: Wording, isAboutCell = false): string {
  return part === 'whole' ? wholeText(step, wording, isAboutCell) : linkSentence(step.links[part], wording);
}

export function explainStep(step: Step, part: Part, wording: Wording): Explanation {
  const { language } = wording;
  const title = numbered(patternTitle(step, language), step, part);
  return explanation(title, [partText(step, part, wording)], stepGroups(step, part), language);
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

function hintGroups(hint: Hint, part: 'where' | Part): MarkGroup[] {
  if (hint.kind === 'guess') return [['guess', [hint.cell]]];
  return part === 'where' ? [['number', hint.numbers]] : stepGroups(hint, part);
}

/** `where` only says where to look. */
export function explainHint(hint: Hint, part: 'where' | Part, wording: Wording): Explanation {
  const { language, coordinates } = wording;
  const text = teachingText[language];
  const groups: MarkGroup[] = [...hintGroups(hint, part), ['wrongFlag', hint.wrongFlags]];
  const isFirst = typeof part !== 'number' || part === 0;
  const warning =
    isFirst && hint.wrongFlags.length > 0 && text.wrongFlags(cellsOf(hint.wrongFlags, coordinates));
  if (hint.kind === 'guess') {
    const [risk, lowest] = [hint.risk, hint.lowestRisk].map((each) => riskText(each, language, hint.exact));
    const guess = text.guess(coordinates ? cellName(hint.cell) : undefined, risk);
    const safer = risk !== lowest && text.notSafest(lowest);
    return explanation(text.mustGuess, [warning, guess, safer], groups, language);
  }
  if (part === 'where')
    return explanation(patternTitle(hint, language), [warning, whereToLook(hint, wording)], groups, language);
  const step = explainStep(hint, part, wording);
  return explanation(step.title, [warning, step.text], groups, language);
}

export function answerGroups(answer: CellAnswer, part: Part): MarkGroup[] {
  if (answer.kind === 'open')
    return [
      ['involved', answer.hidden],
      ['number', [answer.cell]],
    ];
  if (answer.kind !== 'undecided') return stepGroups(answer.step, part);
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
    ? text.choice(called(voice, beside.number), beside.cells.length, isPast)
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
  const groups = answerGroups(answer, part);
  if (answer.kind === 'open') return explanation(title, [text.meaning(answer.value)], groups, language);
  if (answer.kind === 'undecided') {
    const odds = tellsOdds && text.chance(riskText(answer.risk, language, answer.exact));
    return explanation(title, [undecidedText(answer, wording), odds], groups, language);
  }
  const { step } = answer;
  const heading = numbered(titleWith(title, step, language), step, part);
  return explanation(heading, [partText(step, part, wording, true)], groups, language);
}

/** Why no board could give a position. */
export function conflictSentence(conflict: Conflict, mineCount: number, language: Language): string {
  const text = teachingText[language];
  return conflict.key === 'number'
    ? text.conflictNumber(conflict.value, conflict.at.row + 1, conflict.at.column + 1)
    : text.conflictCount(mineCount);
}
