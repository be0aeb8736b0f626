/** A teacher says how a table reads, with its first rows in view. */
import type { App } from '../../../arcade/contract.js';
import { range } from '../../../core/lists.js';
import { excerpt } from '../../../core/text.js';
import type { Choice } from '../../../ui/ui.js';
import type { ReadList } from '../commands/read-list.js';
import { tidyText } from '../formats/cells.js';
import { findLayout, firstWideRow } from '../formats/layout.js';
import { columnNames, openingOf } from '../formats/table.js';
import { type Layout, PARTS, type Part, type Picked, READINGS, type Reading } from '../formats/word-list.js';
import { openListText } from '../messages/open-list.js';
import { wordFileText } from '../messages/word-file.js';
import { firstRowLines } from '../preview.js';

type Shown = ReadList['tables'][number];
type Answer = Reading | 'yes' | 'pick' | 'leave';

const MOST_SAMPLES = 4;

/** Each column is a choice, with its first cells beside it. */
function columnChoices(app: App, table: Shown, header: number | undefined): Choice<number>[] {
  const text = openListText[app.language()];
  const names = header === undefined ? table.headings : table.rows[header].cells;
  const body = table.rows.slice((header ?? -1) + 1).slice(0, 200);
  return range(columnNames(table).length).flatMap((column) => {
    const cells = body.map((row) => tidyText(row.cells[column] ?? '')).filter(Boolean);
    const label = excerpt(tidyText(names?.[column] ?? ''), 20) || text.column(column + 1);
    const detail = cells.slice(0, MOST_SAMPLES).map((cell) => excerpt(cell, 24));
    return cells.length > 0 ? { label, detail: detail.join(', '), value: column } : [];
  });
}

/** Asks for the parts that `layout` still lacks. Backing out of a question returns to the one before it. */
async function askParts(
  app: App,
  title: string,
  table: Shown,
  layout: Layout,
  [part, ...later]: readonly Part[],
): Promise<Layout | undefined> {
  const text = openListText[app.language()];
  const taken = PARTS.map((each) => layout[each]);
  const free = columnChoices(app, table, layout.header).filter(({ value }) => !taken.includes(value));
  if (!part || free.length === 0) return layout;
  const choices = [...free, ...(part === 'word' ? [] : [{ label: text.noColumn, value: -1 }])];
  // Where the clues have just been made the words, the words are likely to be the clues.
  const likely = [table.layout?.[part], ...(part === 'clue' ? [table.layout?.word, free[0].value] : [-1])];
  const [initial = 0] = likely
    .map((column) => choices.findIndex(({ value }) => value === column))
    .filter((at) => at >= 0);
  for (;;) {
    const column = await app.ui.choose({
      title,
      intro: text.whichColumn[part],
      choices,
      initial,
    });
    if (column === undefined) return undefined;
    const whole = await askParts(
      app,
      title,
      table,
      column < 0 ? layout : { ...layout, [part]: column },
      later,
    );
    if (whole) return whole;
  }
}

async function askLayout(app: App, title: string, table: Shown): Promise<Layout | undefined> {
  if (table.headings) return askParts(app, title, table, { reading: 'clues' }, PARTS);
  const text = openListText[app.language()];
  const known = table.layout?.header;
  const row = known ?? Math.max(0, firstWideRow(table.rows.map(({ cells }) => cells)));
  const choices = [
    { label: text.hasHeader, value: true },
    { label: text.hasNoHeader, value: false },
  ];
  for (;;) {
    const intro = text.isHeader(excerpt(table.rows[row].text.trim(), 60));
    const hasHeader =
      table.rows.length > row + 1 &&
      (await app.ui.choose({ title, intro, choices, initial: known === undefined ? 1 : 0 }));
    if (hasHeader === undefined) return undefined;
    const layout = await askParts(
      app,
      title,
      table,
      { reading: 'clues', header: hasHeader ? row : undefined },
      PARTS,
    );
    if (layout || table.rows.length <= row + 1) return layout;
  }
}

function answersFor(app: App, table: Shown, isOneOfSeveral: boolean): Choice<Answer>[] {
  const text = openListText[app.language()];
  const { readings } = wordFileText[app.language()];
  const hasColumns = columnNames(table).length > 1;
  const isOffered = (reading: Reading): boolean =>
    reading === 'lines'
      ? table.separator !== undefined || table.doubt === 'numbers'
      : hasColumns && !table.headings;
  const others = READINGS.filter((each) => each !== table.layout?.reading && isOffered(each));
  return [
    { label: text.readRight, value: 'yes' },
    ...(hasColumns
      ? [{ label: text.pickColumns, value: 'pick', printed: { order: READINGS.length + 1 } } as const]
      : []),
    ...others.map((value) => ({ label: text.readOtherwise(readings[value]), value })),
    ...(table.doubt === 'title' ? [{ label: text.isTitle, value: 'words' } as const] : []),
    ...(isOneOfSeveral
      ? [{ label: text.leaveOut, value: 'leave', printed: { order: READINGS.length + 2 } } as const]
      : []),
  ];
}

/** What to remember of a table, and whether that changes how it reads. Nothing if the player backs out. */
export async function pickColumns(
  app: App,
  title: string,
  table: Shown,
  isOneOfSeveral: boolean,
): Promise<{ pick: Picked; isChange: boolean } | undefined> {
  const text = openListText[app.language()];
  const { readings } = wordFileText[app.language()];
  const { layout: now, doubt = 'guessed' } = table;
  const question = text.questions[doubt] ?? text.readAs(readings[now?.reading ?? 'words']);
  for (;;) {
    const answer = await app.ui.choose<Answer>({
      title,
      aside: table.place,
      picture: (width) => firstRowLines(app.look(), table, width),
      intro: now ? question : text.isLeftOut,
      choices: answersFor(app, table, isOneOfSeveral),
    });
    if (!answer) return undefined;
    let layout: Layout | null | undefined = now;
    if (answer === 'pick') layout = await askLayout(app, title, table);
    else if (answer === 'leave') layout = null;
    else if (doubt === 'title' && answer === 'words') layout = { reading: answer, header: 0 };
    else if (answer !== 'yes') layout = findLayout(table, answer).layout;
    if (layout !== undefined)
      return {
        pick: { table: table.id, opens: openingOf(table, layout), layout },
        isChange: answer !== 'yes',
      };
  }
}
