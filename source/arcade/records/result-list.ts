/** A list of finished matches, any of which can be reviewed, retried, raced or shared. */
import { todayOn } from '../../core/clock.js';
import { type Summary, pointsOf } from '../../store/results.js';
import type { Choice, Menu } from '../../ui/ui.js';
import type { App, Flows } from '../contract.js';
import { recordsText } from '../messages/records.js';
import {
  type Measured,
  describeResult,
  figureWords,
  historyTable,
  outcomeOfRow,
  topTable,
} from '../views/history.js';
import { dateAndTime, matchName } from '../views/matches.js';
import { withFigures } from './figures.js';
import { foldRestarts, restartsIn } from './restarts.js';
import { type ResultAction, actOnResult, applies, flowsOf } from './result-actions.js';

/** The same keys as at the end of a game. */
const KEYS = { retry: 'r', race: 'x', share: 'c' } as const;
/** The margins, and the cursor's mark. */
const MENU_MARGINS = 5;

type Answer = { readonly action: ResultAction; readonly index: number } | 'older' | 'newer' | 'other';
type Rows = Pick<Menu<Answer>, 'header' | 'printed'> & { readonly choices: Choice<Answer>[] };

type Listing = {
  readonly title: string;
  readonly aside?: string;
  /** A last choice, which ends the list with `other`. */
  readonly other?: string;
  /** For the fastest wins of one level. */
  readonly isNumbered?: boolean;
  /** Quick restarts take one row, which opens on the list of them. */
  readonly folds?: boolean;
};

/** A table as the header and the labels of a menu. A screen reader's has no header: each row names its facts. */
export function menuRows(app: App, draw: (width: number) => string[]): { header?: string; labels: string[] } {
  const lines = draw(app.ui.columns() - MENU_MARGINS);
  return app.look().screenReader ? { labels: lines } : { header: lines[0], labels: lines.slice(1) };
}

function printedRow(app: App, row: Measured): Choice<Answer>['printed'] {
  const language = app.language();
  const { result } = row;
  const points = pointsOf(result) > 0 ? ` +${pointsOf(result)}` : '';
  return {
    label: `${dateAndTime(result.endedAt)}  ${outcomeOfRow(row, language)}${points}`,
    detail: [matchName(app.games, result, language), ...figureWords(row, language)].join(' · '),
    about: undefined,
  };
}

function tableRows(app: App, rows: readonly Measured[], { isNumbered }: Listing): Rows {
  const language = app.language();
  const today = todayOn(app.clock);
  const { header, labels } = menuRows(app, (width) =>
    isNumbered
      ? topTable(app.look(), rows, today, true)
      : historyTable(app.games, app.look(), rows, { today, width }),
  );
  const choices = rows.map((row, index) => ({
    label: labels[index],
    about: describeResult(app.games, row, language),
    printed: printedRow(app, row),
    value: { action: 'review', index } as const,
  }));
  return { header, choices, printed: { header: undefined, intro: recordsText[language].historyIntro } };
}

async function shortcutsFor(app: App, results: readonly Summary[]): Promise<Menu<Answer>['shortcuts']> {
  const flows = new Map<string, Flows | undefined>();
  for (const { game } of results) if (!flows.has(game)) flows.set(game, await flowsOf(app, game));
  return (['retry', 'race', 'share'] as const).map((action) => ({
    key: KEYS[action],
    label: recordsText[app.language()].actions[action],
    answer(selected) {
      if (typeof selected === 'string') return undefined;
      const result = results[selected.index];
      return applies(action, flows.get(result.game), result) ? { action, index: selected.index } : undefined;
    },
  }));
}

/** Runs until the player backs out, or takes the listing's `other` choice. */
export async function listResults(
  app: App,
  results: readonly Summary[],
  listing: Listing,
): Promise<'other' | undefined> {
  const text = recordsText[app.language()];
  const { pageSize } = app.ui;
  const groups = listing.folds ? foldRestarts(results) : results.map((result) => [result]);
  for (let first = 0, initial = 0; ;) {
    const shown = groups.slice(first, first + pageSize);
    const page = shown.map(([latest]) => latest);
    const rows = (await withFigures(app, page)).map((row, index) => ({
      ...row,
      restarts: restartsIn(shown[index]),
    }));
    const { choices, ...above } = tableRows(app, rows, listing);
    const more: Choice<Answer>[] = [];
    if (first + pageSize < groups.length) more.push({ label: text.older, value: 'older' });
    if (first > 0) more.push({ label: text.newer, value: 'newer' });
    if (listing.other) more.push({ label: listing.other, value: 'other' });
    const answer = await app.ui.choose<Answer>({
      ...above,
      title: listing.title,
      aside: listing.aside,
      choices: [...choices, ...more.map((choice, index) => ({ ...choice, gap: index === 0 }))],
      shortcuts: await shortcutsFor(app, page),
      enter: text.actions.review,
      initial,
    });
    if (answer === undefined || answer === 'other') return answer;
    initial = typeof answer === 'string' ? 0 : answer.index;
    if (typeof answer === 'string') first += answer === 'older' ? pageSize : -pageSize;
    else if (answer.action === 'review' && rows[answer.index].restarts)
      await listResults(app, shown[answer.index], { title: listing.title, aside: listing.aside });
    else await actOnResult(app, answer.action, page[answer.index].id);
  }
}
