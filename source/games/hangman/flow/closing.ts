/** The ranking and the credits. */
import type { App } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { withPositions } from '../../../arcade/records/rankings.js';
import { groupBy } from '../../../core/lists.js';
import { sortedByNick } from '../../../store/player.js';
import type { Finished, Summary } from '../../../store/results.js';
import { lineOfRow, tintedLines, wrap } from '../../../ui/text/layout.js';
import type { Page } from '../../../ui/ui.js';
import type { ClassTable } from '../../words/class/class-game.js';
import { hangmanPagesText } from '../messages/pages.js';
import { isListSource } from '../reducer.js';
import { restoreRound } from '../stored.js';
import { creditLines, standingLines, totalsOf } from '../views/pages.js';
import { roundsBeside } from './list-rounds.js';
import { pageTitle } from './setup.js';

type StoredRound = Finished | Summary;
type Counted = { kind: 'lasting' | 'list' | 'series'; rounds: readonly StoredRound[]; hasRepeats?: boolean };

/**
 * The last round says which ranking closes the series: the lasting one, that of everyone who has played its
 * list, or, after any other chosen word, that of the series alone. A class without a list has the last.
 */
function countedRounds(
  app: App,
  series: readonly Finished[],
  stored: readonly Summary[],
  turn?: number,
): Counted {
  const last = series[series.length - 1];
  const puzzle = restoreRound(last)?.puzzle;
  if (puzzle && isListSource(puzzle.source)) {
    const all = roundsBeside(app.folder, puzzle, series);
    const rounds = all.filter(({ counts }) => counts).map(({ result }) => result);
    return { kind: 'list', rounds, hasRepeats: rounds.length < all.length };
  }
  if (last.chosen || turn) {
    const byPlayer = [...groupBy(series, ({ player }) => player).values()];
    return { kind: 'series', rounds: byPlayer.flatMap((own) => own.slice(0, turn)) };
  }
  const distinct = new Map([...series, ...stored].map((round) => [round.id, round]));
  const rounds = [...distinct.values()]
    .filter(({ chosen, player }) => !chosen && player !== null)
    .sort((one, other) => one.endedAt - other.endedAt);
  return { kind: 'lasting', rounds };
}

/** `inClass` is given for a class, whose table has only its pupils. */
export function rankingPage(app: App, series: readonly Finished[], inClass?: ClassTable): Page {
  const turn = inClass?.rounds;
  const look = app.look();
  const text = hangmanPagesText[look.language];
  const own = app.player?.id ?? null;
  const { players, results, nickOf } = loadRecords(app.folder, 'hangman');
  const { kind, rounds, hasRepeats } = countedRounds(app, series, results, turn);
  const ids = sortedByNick(players).map(({ id }) => id);
  const rows = withPositions(
    totalsOf(rounds, ids).filter(({ player }) => inClass?.isPupil(player) ?? true),
  ).map((row) => ({ ...row, nick: nickOf(row.player) }));
  const place = rows.findIndex(({ player }) => player === own);
  const guest = place < 0 && totalsOf(series).find(({ player }) => player === null);
  const linesWith = (hasRounds: boolean) => (width: number) => [
    ...(guest ? [...wrap(text.guestTotal(guest.words, guest.points), width), ''] : []),
    ...standingLines(look, rows, own, hasRounds),
    ...(hasRepeats ? ['', ...tintedLines(look, 'dim', text.firstOnly, width)] : []),
  ];
  return {
    title: pageTitle(app, text.rankingTitles[kind]),
    lines: linesWith(turn !== undefined || kind === 'list'),
    printed: { lines: linesWith(turn !== undefined), next: undefined },
    pinned: lineOfRow(look, place),
  };
}

export function creditsPage(app: App): Page {
  const text = hangmanPagesText[app.language()];
  return {
    title: pageTitle(app, text.creditsTitle),
    lines: (width) => creditLines(app.look(), width),
    next: text.finish,
    printed: { next: undefined },
  };
}

/** Line mode prints both pages without waiting. */
export async function showClosing(app: App, series: readonly Finished[]): Promise<void> {
  await app.ui.show({ ...rankingPage(app, series), next: hangmanPagesText[app.language()].goOn });
  await app.ui.show(creditsPage(app));
}
