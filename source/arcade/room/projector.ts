/** The teacher's page of a room, in letters that can be read from the back of a classroom. */
import { range, sum } from '../../core/lists.js';
import { textLines } from '../../ui/text/font.js';
import { LARGE_SIZES, largeParagraph } from '../../ui/text/large-text.js';
import { clip, padEnd, progressBar, widest } from '../../ui/text/layout.js';
import { type Look, type Tone, tint } from '../../ui/text/look.js';
import type { Space } from '../../world/terminal.js';
import type { PersonRow, RoomView } from './view.js';

/** A window of fewer rows fills a projector with large letters already. */
const LEAST_ROWS = 30;
/** Under the address in large letters, for the QR code and the names. */
const ROWS_UNDER_ADDRESS = 22;
/** Over the names: less where those are large too. */
const HEADLINE_ROWS = { overTiles: 5, overList: 12 };
/** The note under the names, and the gaps. */
const OTHER_ROWS = 5;
const TILE_GAP = 4;
const BAR_WIDTH = 10;

/** Each text starts a line, in the largest letters with which they all fit. No lines if none do. */
function banner(look: Look, tone: Tone, texts: readonly string[], { columns, rows }: Space): string[] {
  for (const size of LARGE_SIZES) {
    const drawn = texts.map((text) => largeParagraph(text, size, columns));
    const lines = drawn.flatMap((each) => each ?? []);
    if (drawn.every(Boolean) && lines.length <= rows)
      return lines.map((line) => tint(look, tone, padEnd(line, columns)));
  }
  return [];
}

/** The shortest form of each name that no other has: its first word, then with an initial, then the whole of it. */
function shortNames(names: readonly string[]): string[] {
  const forms = names.map((name) => {
    const [surnames, given] = name.split(',');
    const [first, ...rest] = (given ? `${given} ${surnames}` : name).trim().split(/\s+/);
    const [initial = ''] = rest.find((word) => word !== word.toLowerCase()) ?? rest.at(0) ?? '';
    return [first, `${first} ${initial}`.trim(), [first, ...rest].join(' ')];
  });
  const isOwn = (form: string, step: number): boolean =>
    forms.filter((other) => other[step].toLowerCase() === form.toLowerCase()).length === 1;
  return forms.map((own) => own.find(isOwn) ?? own[2]);
}

function statusLine(look: Look, { share, facts = [], tone }: PersonRow): string {
  const bar = share === undefined ? '' : progressBar(look, share, BAR_WIDTH, share === 1 ? 'good' : 'accent');
  return [bar, tint(look, tone === 'warn' ? tone : 'dim', facts.join(' '))].filter(Boolean).join(' ');
}

/** Everyone's name in its row's colour, over how far they have got. Nothing if they do not all fit. */
export function nameTiles(look: Look, people: readonly PersonRow[], space: Space): string[] | undefined {
  const names = shortNames(people.map(({ name }) => name));
  for (const size of LARGE_SIZES) {
    const height = size.rows + 1;
    const across = Math.ceil(people.length / Math.floor(space.rows / height));
    if (!(across >= 1 && across <= people.length)) continue;
    const down = Math.ceil(people.length / across);
    const tiles = people.map((person, index) => ({
      person,
      // A name that the font cannot draw is in ordinary letters.
      name: textLines(names[index], size) ?? [...Array<string>(size.rows - 1).fill(''), names[index]],
    }));
    const columns = range(across).map((column) => tiles.slice(column * down, (column + 1) * down));
    const widths = columns.map((column) => widest(column.flatMap(({ name }) => name)));
    const spare = space.columns - sum(widths) - across * TILE_GAP;
    if (spare < 0) continue;
    const drawn = columns.map((column, index) => {
      const width = widths[index] + Math.floor(spare / across);
      const lines = column.flatMap(({ person, name }) => [
        ...name.map((line) => tint(look, person.tone ?? 'plain', line)),
        clip(statusLine(look, person), width),
      ]);
      return range(down * height).map((y) => padEnd(lines[y] ?? '', width));
    });
    return range(down * height).map((y) => drawn.map((lines) => lines[y]).join(' '.repeat(TILE_GAP)));
  }
  return undefined;
}

/** `top` goes over the page, and `tiles` in the place of its list of people. */
type Projection = { readonly top: string[]; readonly hasHeadline?: boolean; readonly tiles?: string[] };

/** Where not every name can be large, those of the pupils who are stuck are. */
export function projection(look: Look, view: RoomView, { columns, rows }: Space): Projection {
  const { isProjected, invitation, headline, rows: people } = view;
  if (!isProjected || look.charset !== 'unicode' || rows < LEAST_ROWS) return { top: [] };
  if (invitation) {
    // The page asks for the code, so the address will do without it.
    const texts = [new URL(invitation.url).host, invitation.code];
    return { top: banner(look, 'title', texts, { columns, rows: rows - ROWS_UNDER_ADDRESS }) };
  }
  const tiles = nameTiles(look, people, { columns, rows: rows - HEADLINE_ROWS.overTiles - OTHER_ROWS });
  const space = { columns, rows: tiles ? HEADLINE_ROWS.overTiles : HEADLINE_ROWS.overList };
  const stuck = shortNames(people.map(({ name }) => name)).filter(
    (_, index) => people[index].tone === 'warn',
  );
  const called = tiles || stuck.length === 0 ? [] : banner(look, 'warn', [stuck.join(', ')], space);
  if (called.length > 0) return { top: called };
  const top = banner(look, 'title', [headline], space);
  return { top, hasHeadline: top.length > 0, tiles };
}
