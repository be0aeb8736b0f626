/** The ranking and the credits. */
import type { App } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { withPositions } from '../../../arcade/records/rankings.js';
import type { Finished } from '../../../arcade/records/results.js';
import { wrap } from '../../../ui/text/layout.js';
import type { Page } from '../../../ui/ui.js';
import { standingsOf } from '../engine/standings.js';
import { hangmanPagesText } from '../messages/pages.js';
import { parseVariant } from '../stored.js';
import { creditLines, standingLines } from '../views/pages.js';
import { pageTitle } from './questions.js';

/**
 * The last round says which ranking closes the series: the lasting one, that of everyone who has played its
 * list, or, after any other chosen word, that of the series alone.
 */
function rankingPage(app: App, series: readonly Finished[]): Page {
  const look = app.look();
  const text = hangmanPagesText[look.language];
  const own = app.player?.id ?? null;
  const last = series[series.length - 1];
  const sourceOf = ({ variant }: { variant: string }): string => parseVariant(variant)?.source ?? '';
  const kind = !last.chosen ? 'lasting' : sourceOf(last).startsWith('list-') ? 'list' : 'series';
  const { results, nickOf } = loadRecords(app.folder, 'hangman');
  const stored = kind === 'series' ? [] : results.filter(({ player }) => player !== null);
  // The series adds what is not stored under a name: a guest's rounds, and any that could not be written.
  const rounds = [...new Map([...series, ...stored].map((round) => [round.id, round])).values()]
    .sort((one, other) => one.endedAt - other.endedAt)
    .filter((round) =>
      kind === 'lasting'
        ? !round.chosen && round.player !== null
        : kind === 'series' || sourceOf(round) === sourceOf(last),
    );
  const rows = withPositions(standingsOf(rounds)).map((row) => ({ ...row, nick: nickOf(row.player) }));
  const place = rows.findIndex(({ player }) => player === own);
  const guest = place < 0 && standingsOf(series).find(({ player }) => player === null);
  const note = (width: number): string[] =>
    guest ? [...wrap(text.guestTotal(guest.words, guest.points), width), ''] : [];
  return {
    title: pageTitle(app, text.rankingTitles[kind]),
    lines: (width) => [...note(width), ...standingLines(look, rows, own)],
    pinned: place < 0 ? undefined : place + 1,
  };
}

/** Line mode prints both pages without waiting. */
export async function showClosing(app: App, series: readonly Finished[]): Promise<void> {
  const text = hangmanPagesText[app.language()];
  const waits = app.ui.kind === 'ink';
  const ranking = { ...rankingPage(app, series), next: waits ? text.goOn : undefined };
  const credits: Page = {
    title: pageTitle(app, text.creditsTitle),
    lines: (width) => creditLines(app.look(), width),
    next: waits ? text.finish : undefined,
  };
  await app.ui.show(ranking);
  await app.ui.show(credits);
}
