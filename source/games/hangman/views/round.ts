/** A round in words and lines, for both front ends and the replay. */
import { shareWords } from '../../../arcade/views/matches.js';
import type { Language } from '../../../core/language.js';
import type { ShareFacts } from '../../../core/match.js';
import { commonText } from '../../../ui/messages/common.js';
import { beside, center, padEnd, tintedLines, wrap } from '../../../ui/text/layout.js';
import { type Look, type Tone, symbolSetOf, tint, withDistinctEnye } from '../../../ui/text/look.js';
import type { Notice } from '../../../ui/ui.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanText } from '../messages/play.js';
import {
  HINT_MARK,
  type Round,
  isRight,
  missesOf,
  outcomeOf,
  pointsSoFar,
  shownCharacters,
  triesLeft,
  usedLetters,
  writtenOf,
} from '../reducer.js';
import { RULES, type Rules, lettersOf, longestGuess, triesOf } from '../rules.js';
import { type Variant, progressOf } from '../stored.js';
import { GALLOWS_WIDTH, gallows } from './gallows.js';
import { variantName } from './variant.js';

const LABEL_WIDTH = 10;
const GAP = 4;
/** The gallows and the panel together, where there is room. */
const STAGE_WIDTH = 54;

export function levelName({ rules, level }: Pick<Variant, 'rules' | 'level'>, language: Language): string {
  return hangmanLabels.levels[rules][level][language];
}

/** The scoring of both rules while neither has been chosen. */
export function rulesParagraphs(rules: Rules | undefined, language: Language): string[] {
  const { basics, scoring } = hangmanText[language];
  return [...basics, ...(rules ? [rules] : RULES).map((each) => scoring[each])];
}

/** `_ a _ a`, broken between words. */
export function wordLines(round: Round, look: Look, width: number): string[] {
  const shown = shownCharacters(round).map((character) => character ?? '_');
  return wrap(shown.join(''), Math.floor((width + 1) / 2)).map((line) =>
    tint(look, outcomeOf(round) === 'won' ? 'good' : 'strong', [...line].join(' ')),
  );
}

export function clueLine({ puzzle }: Round, look: Look): string {
  const text = hangmanText[look.language];
  const length = tint(look, 'dim', text.length(lettersOf(puzzle.secret).length));
  return puzzle.clue
    ? `${tint(look, 'accent', text.clue(puzzle.clue))} ${tint(look, 'dim', '·')} ${length}`
    : length;
}

/** The word's own clue, if it has one. */
export function definitionLines({ puzzle }: Round, look: Look, width: number): string[] {
  return puzzle.definition ? wrap(hangmanText[look.language].definition(puzzle.definition), width) : [];
}

export function pipsOf(round: Round, look: Look): string {
  const left = triesLeft(round);
  return (
    tint(look, left > 2 ? 'good' : 'bad', '●'.repeat(left)) + tint(look, 'dim', '○'.repeat(missesOf(round)))
  );
}

const TONES: Record<string, Tone | undefined> = {
  hit: 'good',
  miss: 'bad',
  wrongWord: 'bad',
  hinted: 'accent',
};

/** What came of the last thing typed. The right whole answer needs no more than the win's sentence. */
export function remarkSentence({ remark, puzzle }: Round, language: Language): Notice | undefined {
  if (!remark || (remark.key === 'hit' && remark.text.length > 1)) return undefined;
  const text = hangmanText[language];
  if (remark.key === 'tooLong') return { text: text.tooLong(longestGuess(puzzle.secret)), tone: 'warn' };
  return {
    text: 'text' in remark ? text[remark.key](remark.text) : text[remark.key],
    tone: TONES[remark.key] ?? 'warn',
  };
}

export function resultSentence(round: Round, language: Language): Notice | undefined {
  const outcome = outcomeOf(round);
  return (
    outcome && {
      text: hangmanText[language][outcome](writtenOf(round.puzzle)),
      tone: outcome === 'won' ? 'good' : 'bad',
    }
  );
}

export function sentenceLines(sentence: Notice | undefined, look: Look, width: number): string[] {
  return sentence ? tintedLines(look, sentence.tone, sentence.text, width) : [];
}

export function currentGallows(round: Round, look: Look): string[] {
  return gallows(look, missesOf(round), triesOf(round.puzzle));
}

/** `nick` is `null` for a guest, and left out where the player is not known. */
type PanelOptions = { readonly nick?: string | null; readonly width: number; readonly hasPips?: boolean };

export function panelLines(round: Round, look: Look, { nick, width, hasPips }: PanelOptions): string[] {
  const { language } = look;
  const text = hangmanText[language];
  const left = triesLeft(round);
  const [letters, ...more] = wrap(usedLetters(round).join(' '), width - LABEL_WIDTH).map((line) =>
    line.replace(/\S/g, (letter) => tint(look, isRight(round.puzzle, letter) ? 'good' : 'bad', letter)),
  );
  const row = (label: string, value: string): string =>
    padEnd(tint(look, 'dim', `${label}:`), LABEL_WIDTH) + value;
  return [
    row(text.level, levelName(round.puzzle, language)),
    ...(nick === undefined ? [] : [row(text.player, nick ?? commonText[language].guest)]),
    row(text.points, tint(look, 'strong', `${pointsSoFar(round)}`)),
    row(text.tries, hasPips ? `${left}  ${pipsOf(round, look)}` : `${left}`),
    row(text.letters, letters || '-'),
    ...more.map((line) => padEnd('', LABEL_WIDTH) + line),
  ];
}

/** The gallows with the panel beside it, in the middle of `columns`. */
function stageLines(round: Round, look: Look, columns: number): string[] {
  const drawing = currentGallows(round, look);
  const width = Math.min(STAGE_WIDTH, columns);
  const panel = panelLines(round, look, { width: width - GALLOWS_WIDTH - GAP, hasPips: true });
  const lines = beside(drawing, panel.length < drawing.length ? ['', ...panel] : panel, GAP);
  return lines.map((line) => center(padEnd(line, width), columns).trimEnd());
}

/** Lines as Ink draws them. Line mode leaves ñ as it is. */
export function inkLines(look: Look, lines: readonly string[]): string[] {
  return lines.map((line) => withDistinctEnye(look, line));
}

export function replayLines(round: Round, look: Look, columns: number): string[] {
  const sentences = [remarkSentence(round, look.language), resultSentence(round, look.language)];
  const below = [
    clueLine(round, look),
    ...definitionLines(round, look, columns),
    ...wordLines(round, look, columns),
    '',
    ...sentences.flatMap((each) => sentenceLines(each, look, columns)),
  ];
  return [...stageLines(round, look, columns), '', ...below.map((line) => line && center(line, columns))];
}

const MARKS = {
  usual: { hit: '🟩', miss: '🟥', hint: '💡' },
  colorblind: { hit: '🟦', miss: '🟧', hint: '💡' },
  ascii: { hit: '+', miss: 'x', hint: '?' },
};

/** A mark for each guess. It gives away no letter. */
export function shareLines(round: Round, look: Look, shareFacts: ShareFacts): string[] {
  const { language } = look;
  const text = hangmanText[language];
  const { puzzle, moves, hints } = round;
  const heading = [
    hangmanLabels.title[language],
    variantName(progressOf(round).variant, language),
    ...shareWords(shareFacts, { outcome: outcomeOf(round), isAssisted: hints > 0 }, language),
  ];
  const figures = `${text.length(lettersOf(puzzle.secret).length)}, ${text.misses(missesOf(round), triesOf(puzzle))}`;
  if (look.screenReader) return [`${heading.join(', ')}.`, `${figures}.`];
  const marks = MARKS[symbolSetOf(look)];
  const row = moves.map(
    (move) => marks[move.startsWith(HINT_MARK) ? 'hint' : isRight(puzzle, move) ? 'hit' : 'miss'],
  );
  return [heading.join(' · '), figures, row.join('')];
}
