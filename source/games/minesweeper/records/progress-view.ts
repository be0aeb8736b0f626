/** The ladder as a picture, and the standing and the advice as sentences. */
import { preciseDuration } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { groupBy } from '../../../core/lists.js';
import { columns, widest } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import { minesLabels } from '../board/labels.js';
import { patternText } from '../explain/messages/patterns.js';
import type { Advice } from './advice.js';
import { type Climb, RUNGS, type Rung, isClimbed, nextRung } from './ladder.js';
import { ladderText } from './progress-messages.js';

function rungCell(look: Look, rung: Rung, climb: Climb): string {
  const name = rung.seconds ? `${rung.seconds} s` : ladderText[look.language].win;
  if (isClimbed(rung, climb.bestMs)) return tint(look, 'good', `✓ ${name}`);
  return rung === nextRung(climb) ? tint(look, 'warn', `→ ${name}`) : tint(look, 'dim', `· ${name}`);
}

/** A row for each level, with the hardest on top. The best times go if `width` is short, and then all of it. */
export function ladderLines(look: Look, climb: Climb, width: number): string[] {
  const { language } = look;
  const levels = [...groupBy(RUNGS, ({ level }) => level)].reverse();
  const most = Math.max(...levels.map(([, rungs]) => rungs.length));
  const rows = levels.map(([level, rungs]) => {
    const best = climb.bestMs[level];
    return [
      tint(look, 'strong', minesLabels.levels[level][language]),
      best === undefined ? '' : preciseDuration(best, language),
      ...rungs.map((rung) => rungCell(look, rung, climb)),
    ];
  });
  const rungs = 'l'.repeat(most);
  const layouts = [
    columns(rows, `lr${rungs}`),
    columns(
      rows.map((cells) => cells.toSpliced(1, 1)),
      `l${rungs}`,
    ),
  ];
  return layouts.slice(climb.height > 0 ? 0 : 1).find((lines) => widest(lines) <= width) ?? [];
}

function rungName({ level, seconds }: Rung, language: Language): string {
  return ladderText[language].rung(minesLabels.levels[level][language], seconds);
}

export function standingSentence(climb: Climb, language: Language): string {
  const text = ladderText[language];
  const { height, bestMs } = climb;
  if (height === 0) return text.start(rungName(RUNGS[0], language), RUNGS.length);
  const [own, next] = [RUNGS[height - 1], nextRung(climb)];
  const best = bestMs[(next ?? own).level];
  const time = best === undefined ? undefined : preciseDuration(best, language);
  const ahead = next ? text.next(rungName(next, language), time) : text.top(time ?? '');
  return `${text.standing(height, RUNGS.length, rungName(own, language))} ${ahead}`;
}

export function adviceSentence(advice: Advice, language: Language): string {
  const text = ladderText[language];
  const name = 'pattern' in advice ? patternText[language][advice.pattern].name.toLowerCase() : '';
  switch (advice.kind) {
    case 'losses':
      return text.losses(advice.losses, advice.games, advice.ofPattern, name);
    case 'slow':
      return text.slow(advice.games, name, Math.round(advice.costMs / 1000));
    case 'clicks':
      return text.clicks(advice.wins, advice.clicks, Math.round(advice.costMs / 1000));
    case 'play':
      return advice.games > 0 ? text.noFault(advice.games) : text.noGames;
  }
}
