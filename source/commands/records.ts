/** `history`, `ranking` and `stats`. Looking needs no password. */
import { choiceOption, report, unwrapped } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { recordsText } from '../arcade/messages/records.js';
import { type Player, nickKey } from '../arcade/players/player.js';
import { existingPlayer } from '../arcade/players/sign-in.js';
import { type Records, loadRecords, resultsOf } from '../arcade/records/load.js';
import { bestTimes, ranking } from '../arcade/records/rankings.js';
import { type Summary, isAssisted, pointsOf } from '../arcade/records/results.js';
import { statistics } from '../arcade/records/statistics.js';
import { REMEMBERED_PLAYER } from '../arcade/settings/general.js';
import { dateAndTime, matchName } from '../arcade/views/matches.js';
import { bestTimeLines, rankingLines } from '../arcade/views/rankings.js';
import { statisticsLines } from '../arcade/views/statistics.js';
import { localDay } from '../core/calendar.js';
import { groupBy } from '../core/lists.js';
import { GAMES } from '../games/list.js';
import { commonText } from '../ui/messages/common.js';
import { table } from '../ui/text/layout.js';
import { tint } from '../ui/text/look.js';

/** The records of the game that `--game` names, by its name or its alias, or of all. */
function recordsFor(call: Call): Records {
  const commands = GAMES.map(({ command }) => command);
  const name = choiceOption(
    call,
    'game',
    commands.flatMap((each) => (each.alias ? [each.name, each.alias] : each.name)),
  );
  return loadRecords(
    call.context.folder,
    name && commands.find((each) => each.name === name || each.alias === name)?.name,
  );
}

function namedPlayer({ context }: Call, { listed }: Records): Player | undefined {
  const typed = context.flags.player;
  if (typed === undefined) return undefined;
  return listed.find(({ nick }) => nickKey(nick) === nickKey(typed)) ?? existingPlayer(typed, context);
}

/** `--player`, or at a keyboard whoever asked to be remembered. */
function currentPlayer(call: Call, records: Records): Player | undefined {
  const remembered = records.players.find(({ id }) => id === call.context.settings.own(REMEMBERED_PLAYER));
  return namedPlayer(call, records) ?? (remembered && process.stdin.isTTY ? remembered : undefined);
}

function toJson(result: Summary, { nickOf }: Records): object {
  const { id, game, outcome, variant, moveCount, elapsedMs, chosen, daily } = result;
  const endedAt = new Date(result.endedAt).toISOString();
  const [player, points, assisted] = [nickOf(result.player), pointsOf(result), isAssisted(result)];
  return {
    id,
    game,
    player,
    outcome,
    points,
    endedAt,
    variant,
    moves: moveCount,
    elapsedMs,
    assisted,
    chosen,
    daily,
  };
}

export function history(call: Call): void {
  const { language } = call;
  const text = recordsText[language];
  const records = recordsFor(call);
  const player = namedPlayer(call, records);
  const results = (player ? resultsOf(records, player) : records.results).toReversed();
  const row = (result: Summary): string[] => [
    result.id,
    dateAndTime(result.endedAt),
    records.nickOf(result.player) ?? commonText[language].guest,
    text.outcomes[result.outcome],
    `${pointsOf(result)}`,
    matchName(GAMES, result, language),
  ];
  report(
    call,
    results.map((result) => toJson(result, records)),
    () =>
      results.length === 0
        ? [text.noHistory]
        : unwrapped(table(call.context.look(), text.historyHeadings, results.map(row), 'llllrl')),
  );
}

export function rankings(call: Call): void {
  const records = recordsFor(call);
  const own = currentPlayer(call, records)?.id;
  const look = call.context.look();
  if (call.options.times) {
    const times = bestTimes(records.listed, records.results);
    return report(
      call,
      times.map(({ position, result }) => ({ position, ...toJson(result, records) })),
      () => bestTimeLines(GAMES, look, times, own),
    );
  }
  const rows = ranking(records.listed, records.results);
  const data = rows.map(({ position, player, points, won, played }) => ({
    position,
    player: player.nick,
    points,
    won,
    played,
  }));
  report(call, data, () => rankingLines(look, rows, own));
}

export function stats(call: Call): void {
  const records = recordsFor(call);
  const player = currentPlayer(call, records);
  const results = resultsOf(records, player);
  const today = localDay(Date.now());
  const look = call.context.look();
  const games = Object.fromEntries(
    [...groupBy(results, ({ game }) => game)].map(([game, own]) => [game, statistics(own, today)]),
  );
  report(call, { player: player?.nick ?? null, ...statistics(results, today), games }, () => [
    tint(look, 'title', recordsText[call.language].statsOf(player?.nick ?? commonText[call.language].guest)),
    ...statisticsLines(GAMES, look, results, today),
  ]);
}
