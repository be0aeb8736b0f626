/** What both front ends say about a race. */
import { decimal, duration, percent } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { textWidth } from '../../../../core/width.js';
import { clip, padEnd, progressBar, spread } from '../../../../ui/text/layout.js';
import { type Look, type Tone, tint } from '../../../../ui/text/look.js';
import { countSafe } from '../../buscaminas.js';
import { raceText } from '../messages.js';
import { type Rival, openedIn, positionAt } from '../reducer/race.js';
import type { MinesState } from '../reducer/state.js';

export type Race = Pick<MinesState, 'puzzle' | 'field'> & { readonly rival: Rival };

type Said = { readonly text: string; readonly tone: Tone };

/** Shares of the safe cells, from 0 to 1, and the gap between them. */
type RaceView = { readonly own: number; readonly theirs: number; readonly gap: Said };

/** `counters` draws the mines left and the clock in some width. */
export type Place = {
  readonly width: number;
  readonly isBeside: boolean;
  readonly counters: (width: number) => string;
};

/** A gap that would show as 0.0 is none. */
const LEAST_GAP_MS = 50;
const NAME_COLUMNS = 10;
/** Kept for the gap, so that the bar beside it holds still. */
const GAP_COLUMNS = 21;

function seconds(milliseconds: number, language: Language): string {
  return `${decimal(Math.abs(milliseconds) / 1000, 1, language)}\u00a0s`;
}

/** Only a finished board is 100. */
function shareText(share: number, language: Language): string {
  return percent(Math.floor(100 * share + 1e-9) / 100, language);
}

function gapOf(leadMs: number, language: Language): Said {
  const text = raceText[language];
  if (leadMs === Infinity) return { text: text.further, tone: 'good' };
  if (Math.abs(leadMs) < LEAST_GAP_MS) return { text: text.level, tone: 'dim' };
  const time = seconds(leadMs, language);
  return leadMs > 0 ? { text: text.ahead(time), tone: 'good' } : { text: text.behind(time), tone: 'warn' };
}

function raceView({ puzzle: { shape }, field, rival }: Race, atMs: number, language: Language): RaceView {
  const safeCells = countSafe(shape);
  const opened = openedIn(shape, field);
  const standing = positionAt(rival, opened, atMs);
  return {
    own: opened / safeCells,
    theirs: Math.min(1, standing.opened / safeCells),
    gap: gapOf(standing.leadMs, language),
  };
}

/** Whom the race is against, and how that game ended. */
export function raceIntro({ name, status, timeMs, isEven }: Rival, language: Language): string {
  const text = raceText[language];
  const intro = text.against(name, text.endings[status](duration(timeMs, language)));
  return isEven ? `${intro} ${text.evenPace}` : intro;
}

export function raceLine(race: Race, atMs: number, language: Language): string {
  const text = raceText[language];
  const { own, theirs, gap } = raceView(race, atMs, language);
  const name = race.rival.name ?? text.rival;
  return `${text.you} ${shareText(own, language)} · ${name} ${shareText(theirs, language)} · ${gap.text}`;
}

/**
 * A bar for each, of one length so that they can be compared, with the counters and the gap: above and below them in
 * a side panel, and at their right over the board.
 */
export function raceBars(
  look: Look,
  race: Race,
  atMs: number,
  { width, isBeside, counters }: Place,
): string[] {
  const { language } = look;
  const text = raceText[language];
  const { own, theirs, gap } = raceView(race, atMs, language);
  const name = clip(race.rival.name ?? text.rival, NAME_COLUMNS);
  const labelWidth = Math.max(textWidth(name), textWidth(text.you));
  const barWidth = isBeside ? width : width - GAP_COLUMNS;
  const bar = (label: string, share: number, tone: Tone): string => {
    const figure = shareText(share, language).padStart(5);
    const track = progressBar(look, share, Math.max(0, barWidth - labelWidth - figure.length - 2), tone);
    return `${tint(look, 'dim', padEnd(label, labelWidth))} ${track} ${figure}`;
  };
  const [ownBar, theirBar] = [bar(text.you, own, 'accent'), bar(name, theirs, 'warn')];
  const said = race.field.status === 'playing' ? tint(look, gap.tone, gap.text) : '';
  if (isBeside) return [counters(width), ownBar, theirBar, ...(said ? [spread('', said, width)] : [])];
  return [spread(ownBar, counters(GAP_COLUMNS - 4), width), spread(theirBar, said, width)];
}

/** For a match that is over. */
export function raceResult(race: Race, atMs: number, language: Language): Said {
  const text = raceText[language];
  const { field, rival } = race;
  if (field.status !== 'won') {
    const { own, theirs } = raceView(race, atMs, language);
    return { text: text.fell(shareText(own, language), shareText(theirs, language)), tone: 'warn' };
  }
  if (rival.status !== 'won') return { text: text.wonAlone, tone: 'good' };
  const leadMs = rival.timeMs - atMs;
  if (Math.abs(leadMs) < LEAST_GAP_MS) return { text: text.tie, tone: 'plain' };
  const time = seconds(leadMs, language);
  return leadMs > 0 ? { text: text.wonBy(time), tone: 'good' } : { text: text.lostBy(time), tone: 'warn' };
}
