import { integerOption } from '../arcade/command-line.js';
import type { Call, Flows, ListRound, WordFacts } from '../arcade/contract.js';
import type { Sheet } from '../arcade/csv.js';
import { recordsText } from '../arcade/messages/records.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { checkTableOptions, outputPath, wantsCsv } from '../arcade/output.js';
import { openFigures } from '../arcade/records/figures.js';
import { listRounds } from '../arcade/records/list-rounds.js';
import { resultsOf } from '../arcade/records/load.js';
import { foldRestarts, restartsIn } from '../arcade/records/restarts.js';
import {
  type Measured,
  columnsOf,
  historyTable,
  outcomeOfRow,
  outcomeWord,
  remarksOf,
  speedCell,
  timeCell,
} from '../arcade/views/history.js';
import { dateAndTime, gameTitle, matchName, variantName } from '../arcade/views/matches.js';
import { todayOn } from '../core/clock.js';
import { isPractice } from '../core/match.js';
import { printable } from '../core/text.js';
import { readResult } from '../store/matches.js';
import { type Records, type Summary, isAssisted, pointsOf, speedOf, summarize } from '../store/results.js';
import { commonText } from '../ui/messages/common.js';
import { clip, padEnd, padStart, table, widest } from '../ui/text/layout.js';
import type { Look } from '../ui/text/look.js';
import { namedPlayer, recordsFor } from './selection.js';
import { type Forms, resultToJson, writeTable, writeTableInParts } from './tables.js';

function nickIn(
  { nickOf }: Records,
  { player }: Pick<Summary, 'player'>,
  { language }: Pick<Call, 'language'>,
): string {
  return nickOf(player) ?? commonText[language].guest;
}

/** Rows that are worked out and written together. */
const PART = 100;
const MOST_LAST = 1_000_000_000;

/**
 * A terminal gets a table that fits it, with its headings over each part. A pipe gets every column whole, under
 * one row of headings: `widths` are those of the columns so far, and none for the first part.
 */
function historyLines(
  call: Call,
  records: Records,
  rows: readonly Measured[],
  look: Look,
  width: number | undefined,
  widths: number[],
): string[] {
  const { language } = call;
  const { games, flags } = call.context;
  const { historyHeadings: headings, noHistory } = recordsText[language];
  if (rows.length === 0) return [noHistory];
  if (width !== undefined) {
    const column = columnsOf(rows);
    const ids = column('l', headings[0], ({ result }) => result.id);
    const nicks = column('l', headings[2], ({ result }) => nickIn(records, result, call));
    const leading = flags.player === undefined && records.listed.length > 0 ? [ids, nicks] : [ids];
    const lines = historyTable(games, look, rows, { today: todayOn(call.context.clock), width, leading });
    return lines.map((line) => clip(line, width));
  }
  const cells = rows.map((row) => [
    row.result.id,
    dateAndTime(row.result.endedAt),
    nickIn(records, row.result, call),
    outcomeOfRow(row, language),
    `${pointsOf(row.result)}`,
    matchName(games, row.result, language),
    timeCell(row, language),
    speedCell(row, language),
    remarksOf(row.result, language).join(', '),
  ]);
  const align = 'llllrlrrl';
  const padded = headings.map((heading, column) =>
    (align[column] === 'r' ? padStart : padEnd)(heading, widths[column] ?? 0),
  );
  const lines = table(look, padded, cells, align).slice(widths.length > 0 && !look.screenReader ? 1 : 0);
  padded.forEach(
    (heading, column) => (widths[column] = widest([heading, ...cells.map((row) => row[column])])),
  );
  return lines;
}

/** The word and the misses of each round of a word game. They are in its own file alone. */
async function wordFacts({ context }: Call, rows: readonly Measured[]): Promise<(WordFacts | undefined)[]> {
  const readers = new Map<string, Flows['factsOf']>();
  for (const { command, load } of context.games)
    if (rows.some(({ result }) => result.game === command.name))
      readers.set(command.name, (await load()).flows.factsOf);
  return rows.map(({ result: { game, id } }) => {
    const factsOf = readers.get(game);
    const result = factsOf && readResult(context.folder, id);
    return result && factsOf?.(result);
  });
}

async function historySheet(call: Call, records: Records, rows: readonly Measured[]): Promise<Sheet> {
  const { language } = call;
  const { games } = call.context;
  const facts = await wordFacts(call, rows);
  return {
    headings: sheetsText[language].history,
    rows: rows.map(({ result, figures }, index) => {
      const speed = speedOf(result, figures);
      return [
        nickIn(records, result, call),
        facts[index]?.word,
        outcomeWord(result, language),
        facts[index]?.misses,
        pointsOf(result),
        new Date(result.endedAt),
        gameTitle(games, result.game, language),
        variantName(games, result, language),
        result.moveCount,
        result.elapsedMs > 0 ? result.elapsedMs / 1000 : null,
        figures?.work,
        speed && Number(speed.toFixed(3)),
        isAssisted(result),
        isPractice(result),
        result.daily !== null,
        result.id,
      ];
    }),
  };
}

function writeRounds(call: Call, records: Records, rounds: readonly ListRound[]): Promise<void> {
  const { language } = call;
  const text = sheetsText[language];
  const firstCells = ({ result, word }: ListRound): string[] => [
    nickIn(records, result, call),
    printable(word),
    outcomeWord(result, language),
  ];
  return writeTable(call, {
    json: () =>
      rounds.map(({ result, word, misses, clue, counts, score }) => ({
        ...resultToJson(summarize(result), records),
        word,
        misses,
        clue,
        counts,
        score,
      })),
    lines(look) {
      const cells = rounds.map((round) => [
        ...firstCells(round),
        `${round.misses}`,
        `${round.score}`,
        dateAndTime(round.result.endedAt),
        round.counts
          ? remarksOf({ ...round.result, chosen: false }, language).join()
          : round.isExtra
            ? text.extra
            : text.repeated,
      ]);
      return cells.length === 0
        ? [text.noRounds]
        : table(look, [...text.rounds.slice(0, 6), ''], cells, 'lllrrll');
    },
    sheet: () => ({
      headings: text.rounds,
      rows: rounds.map((round) => {
        const { result, misses, score, clue, counts } = round;
        const game = gameTitle(call.context.games, result.game, language);
        return [
          ...firstCells(round),
          misses,
          score,
          new Date(result.endedAt),
          clue,
          isAssisted(result),
          !counts,
          game,
        ];
      }),
    }),
  });
}

/** Newest first. */
export async function history(call: Call): Promise<void> {
  checkTableOptions(call);
  const last = integerOption(call, 'last', 1, MOST_LAST) ?? Infinity;
  const records = recordsFor(call);
  const player = namedPlayer(call, records);
  const rounds = await listRounds(call);
  if (rounds) {
    const own = rounds.filter(({ result }) => !player || result.player === player.id);
    return writeRounds(call, records, own.slice(-last).reverse());
  }
  const results = (player ? resultsOf(records, player) : records.results).slice(-last).reverse();
  const figures = await openFigures(call.context, results);
  // What a script or a spreadsheet reads has a row for each game.
  const isData =
    call.options.json || wantsCsv(call) || outputPath(call) !== undefined || !call.context.terminal.size();
  const groups = isData ? results.map((result) => [result]) : foldRestarts(results);
  const widths: number[] = [];
  function* parts(): Generator<Forms> {
    for (let first = 0; first === 0 || first < groups.length; first += PART) {
      const rows = groups
        .slice(first, first + PART)
        .map((group) => ({ result: group[0], figures: figures.read(group[0]), restarts: restartsIn(group) }));
      yield {
        json: () => rows.map((row) => resultToJson(row.result, records, row.figures)),
        lines: (look, width) => historyLines(call, records, rows, look, width, widths),
        sheet: () => historySheet(call, records, rows),
      };
    }
  }
  await writeTableInParts(call, parts());
  figures.close();
}
