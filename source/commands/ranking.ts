import { excludes } from '../arcade/command-line.js';
import type { Call, ListRound } from '../arcade/contract.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { checkTableOptions } from '../arcade/output.js';
import { loadFigures } from '../arcade/records/figures.js';
import { listRounds } from '../arcade/records/list-rounds.js';
import { type RankingRow, bestTimes, listRanking, ranking } from '../arcade/records/rankings.js';
import { variantName } from '../arcade/views/matches.js';
import { bestTimeLines, rankingLines } from '../arcade/views/rankings.js';
import type { Records } from '../store/results.js';
import { currentPlayer, recordsFor } from './selection.js';
import { resultToJson, writeTable } from './tables.js';

function toJson({ position, player, points, won, played }: RankingRow): object {
  return { position, player: player.nick, points, won, played };
}

function toCells({ position, player, points, won, played }: RankingRow): (string | number)[] {
  return [position, player.nick, points, won, played];
}

async function writeTimes(call: Call, records: Records, own: string | undefined): Promise<void> {
  const { language, context } = call;
  const times = bestTimes(records.listed, records.results);
  const results = times.map(({ result }) => result);
  const figures = call.options.json ? await loadFigures(context, results) : [];
  await writeTable(call, {
    json: () =>
      times.map(({ position, result }, index) => ({
        position,
        ...resultToJson(result, records, figures[index]),
      })),
    lines: (look) => bestTimeLines(context.games, look, times, own),
    sheet: () => ({
      headings: sheetsText[language].times,
      rows: times.map(({ position, player, result }) => [
        variantName(context.games, result, language),
        position,
        player.nick,
        result.elapsedMs / 1000,
        new Date(result.endedAt),
        result.id,
      ]),
    }),
  });
}

function writeListRanking(
  call: Call,
  records: Records,
  rounds: readonly ListRound[],
  own: string | undefined,
): Promise<void> {
  const text = sheetsText[call.language];
  const rows = listRanking(records.listed, rounds);
  return writeTable(call, {
    json: () => rows.map((row) => ({ ...toJson(row), misses: row.misses })),
    lines: (look) => (rounds.length === 0 ? [text.noRounds] : rankingLines(look, rows, own)),
    sheet: () => ({
      headings: text.listRanking,
      rows: rows.map((row) => [...toCells(row), row.misses, new Date(row.lastAt)]),
    }),
  });
}

export async function rankings(call: Call): Promise<void> {
  checkTableOptions(call);
  excludes(call, 'times', ['words']);
  const records = recordsFor(call);
  const own = currentPlayer(call, records)?.id;
  if (call.options.times) return writeTimes(call, records, own);
  const rounds = await listRounds(call);
  if (rounds) return writeListRanking(call, records, rounds, own);
  const rows = ranking(records.listed, records.results);
  await writeTable(call, {
    json: () => rows.map(toJson),
    lines: (look) => rankingLines(look, rows, own),
    sheet: () => ({ headings: sheetsText[call.language].ranking, rows: rows.map(toCells) }),
  });
}
