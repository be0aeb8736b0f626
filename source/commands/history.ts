import type { Call, Flows, ListRound, WordFacts } from '../arcade/contract.js';
import { recordsText } from '../arcade/messages/records.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { withFigures } from '../arcade/records/figures.js';
import { resultsOf } from '../arcade/records/load.js';
import {
  type Records,
  type Summary,
  isAssisted,
  pointsOf,
  speedOf,
  summarize,
} from '../arcade/records/results.js';
import { readResult } from '../arcade/storage/matches.js';
import {
  type Measured,
  columnsOf,
  historyTable,
  outcomeWord,
  remarksOf,
  speedCell,
  timeCell,
} from '../arcade/views/history.js';
import { dateAndTime, gameTitle, matchName, variantName } from '../arcade/views/matches.js';
import { localDay } from '../core/calendar.js';
import { printable } from '../core/text.js';
import { commonText } from '../ui/messages/common.js';
import { clip, table } from '../ui/text/layout.js';
import type { Look } from '../ui/text/look.js';
import { listRounds, namedPlayer, recordsFor } from './selection.js';
import { type Sheet, checkTableOptions, resultToJson, writeTable } from './tables.js';

function nickIn(
  { nickOf }: Records,
  { player }: Pick<Summary, 'player'>,
  { language }: Pick<Call, 'language'>,
): string {
  return nickOf(player) ?? commonText[language].guest;
}

/** A terminal gets a table that fits it. A pipe gets every column whole. */
function historyLines(
  call: Call,
  records: Records,
  rows: readonly Measured[],
  look: Look,
  width?: number,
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
    const lines = historyTable(games, look, rows, { today: localDay(Date.now()), width, leading });
    return lines.map((line) => clip(line, width));
  }
  const cells = rows.map(({ result, figures }) => [
    result.id,
    dateAndTime(result.endedAt),
    nickIn(records, result, call),
    outcomeWord(result, language),
    `${pointsOf(result)}`,
    matchName(games, result, language),
    timeCell(result, language),
    speedCell({ result, figures }, language),
    remarksOf(result, language).join(', '),
  ]);
  return table(look, headings, cells, 'llllrlrrl');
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
        figures?.bbbv,
        speed && Number(speed.toFixed(3)),
        isAssisted(result),
        result.chosen,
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
      rounds.map(({ result, ...round }) => ({ ...resultToJson(summarize(result), records), ...round })),
    lines(look) {
      const cells = rounds.map((round) => [
        ...firstCells(round),
        `${round.misses}`,
        `${round.score}`,
        dateAndTime(round.result.endedAt),
        round.counts ? remarksOf({ ...round.result, chosen: false }, language).join() : text.repeated,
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
  const records = recordsFor(call);
  const player = namedPlayer(call, records);
  const rounds = await listRounds(call);
  if (rounds) {
    const own = rounds.filter(({ result }) => !player || result.player === player.id);
    return writeRounds(call, records, own.reverse());
  }
  const results = (player ? resultsOf(records, player) : records.results).toReversed();
  const rows = await withFigures(call.context, results);
  await writeTable(call, {
    json: () => rows.map(({ result, figures }) => resultToJson(result, records, figures)),
    lines: (look, width) => historyLines(call, records, rows, look, width),
    sheet: () => historySheet(call, records, rows),
  });
}
