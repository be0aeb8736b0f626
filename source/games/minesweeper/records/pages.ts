/** The page of records, and the `records` command. */
import { report, textOption } from '../../../arcade/command-line.js';
import type { App, Call, Context } from '../../../arcade/contract.js';
import { recordsText } from '../../../arcade/messages/records.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { loadFigures } from '../../../arcade/records/figures.js';
import { loadRecords, resultsOf, undoneLosses } from '../../../arcade/records/load.js';
import { nickOrGuest, showNone } from '../../../arcade/records/records-pages.js';
import { actOnResult } from '../../../arcade/records/result-actions.js';
import { listResults, menuRows } from '../../../arcade/records/result-list.js';
import { todayOn } from '../../../core/clock.js';
import { usageFault } from '../../../core/fault.js';
import { excerpt } from '../../../core/text.js';
import type { Player } from '../../../store/player.js';
import { type Records, asCharted } from '../../../store/results.js';
import { tint } from '../../../ui/text/look.js';
import { LEVEL_NAMES } from '../constants.js';
import { variantName } from '../board/views/variant.js';
import { type LevelRecords, type Win, levelRecords } from './levels.js';
import { minesRecordsText } from './messages.js';
import { levelLines, summaryLines } from './view.js';

function levelsOf(
  owner: Pick<Context, 'games' | 'folder'>,
  records: Records,
  player: Player | undefined,
): Promise<LevelRecords[]> {
  const results = [
    ...resultsOf(records, player).map(asCharted),
    ...undoneLosses(owner.folder, records, player),
  ];
  return levelRecords(results, (wins) => loadFigures(owner, wins));
}

function titleOf(level: LevelRecords, { language }: Pick<App, 'language'>): string {
  return `${recordsText[language()].records} · ${variantName(level.variant, language())}`;
}

function listTop(app: App, level: LevelRecords, aside: string): Promise<unknown> {
  const title = `${minesRecordsText[app.language()].topTitle} · ${variantName(level.variant, app.language())}`;
  return listResults(
    app,
    level.top.map(({ result }) => result),
    { title, aside, isNumbered: true },
  );
}

async function showLevel(app: App, level: LevelRecords, aside: string): Promise<void> {
  const page = {
    title: titleOf(level, app),
    aside,
    isWide: true,
    lines: (columns: number, rows = 0) =>
      levelLines(app.look(), level, todayOn(app.clock), { columns, rows }),
    next: level.top.length > 0 ? minesRecordsText[app.language()].openTop : undefined,
    printed: { next: undefined },
  };
  while ((await app.ui.show(page)) && page.next) await listTop(app, level, aside);
}

const SHORTCUTS = [
  { key: 't', action: 'top' },
  { key: 'x', action: 'race' },
] as const;

type Answer = { readonly index: number; readonly action?: 'top' | 'race' };

export async function showRecords(app: App, player: Player | undefined): Promise<void> {
  const language = app.language();
  const text = minesRecordsText[language];
  const title = recordsText[language].records;
  const records = loadRecords(app.folder, 'mines');
  const levels = await levelsOf(app, records, player);
  if (levels.length === 0) {
    if (await showNone(app, title, records, player, text.none)) await showRecords(app, app.player);
    return;
  }
  const aside = nickOrGuest(app, player);
  const { header, labels } = menuRows(app, (width) => summaryLines(app.look(), levels, width));
  const choices = labels.map((label, index) => ({ label, value: { index } }));
  const shortcuts = SHORTCUTS.map(({ key, action }) => ({
    key,
    label: text.actions[action],
    answer: ({ index }: Answer) => (levels[index].top.length > 0 ? { index, action } : undefined),
  }));
  for (let initial = 0; ;) {
    const answer = await app.ui.choose<Answer>({
      title,
      aside,
      header,
      choices,
      shortcuts,
      initial,
      enter: text.actions.open,
    });
    if (!answer) return;
    initial = answer.index;
    const level = levels[answer.index];
    if (answer.action === 'race') await actOnResult(app, 'race', level.top[0].result.id);
    else await (answer.action === 'top' ? listTop : showLevel)(app, level, aside);
  }
}

function winToJson(win: Win | undefined): object | null {
  if (!win) return null;
  const { result, figures, speed = null, efficiency = null } = win;
  const endedAt = new Date(result.endedAt).toISOString();
  return {
    id: result.id,
    endedAt,
    timeMs: result.elapsedMs,
    bbbv: figures?.work ?? null,
    bbbvPerSecond: speed,
    efficiency,
  };
}

function toJson(level: LevelRecords): object {
  const { variant, played, won, streak, bestStreak, bestRun, top, averages } = level;
  return {
    variant,
    played,
    won,
    winRate: won / played,
    streak,
    bestStreak,
    mostWinsIn100: bestRun,
    bestTime: winToJson(top[0]),
    bestBbbvPerSecond: winToJson(level.bestSpeed),
    bestEfficiency: winToJson(level.bestEfficiency),
    bestWithoutFlags: winToJson(level.bestWithoutFlags),
    top: top.map(winToJson),
    averages: averages.map(({ wins, timeMs, speed = null, efficiency = null }) => ({
      wins,
      timeMs,
      bbbvPerSecond: speed,
      efficiency,
    })),
  };
}

/** A level, or a custom size as a variant has it. */
function sizeOption(call: Call): string | undefined {
  const typed = textOption(call, 'level');
  const size = typed?.toLowerCase();
  if (size === undefined || LEVEL_NAMES.some((level) => level === size) || /^\d+x\d+x\d+$/.test(size))
    return size;
  throw usageFault(
    usageText[call.language].badChoice(
      'level',
      excerpt(typed ?? ''),
      [...LEVEL_NAMES, '20x10x35'].join(', '),
    ),
  );
}

export async function reportRecords(call: Call, records: Records, player: Player | undefined): Promise<void> {
  const { context, language } = call;
  const look = context.look();
  const size = sizeOption(call);
  const levels = (await levelsOf(context, records, player)).filter(
    ({ variant }) => !size || variant.startsWith(`${size}/`),
  );
  const space = { columns: Math.min(100, context.terminal.size()?.columns ?? 80), rows: 0 };
  report(call, { player: player?.nick ?? null, levels: levels.map(toJson) }, () =>
    levels.length === 0
      ? [minesRecordsText[language].none]
      : levels.flatMap((level, index) => [
          ...(index > 0 ? [''] : []),
          tint(look, 'title', `${titleOf(level, context)} · ${nickOrGuest(context, player)}`),
          ...levelLines(look, level, todayOn(context.clock), space),
        ]),
  );
}
