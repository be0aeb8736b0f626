/** Spreadsheets and KHangMan's vocabularies as tables. Their libraries are large, so only such a file loads this. */
import { decodeXML } from 'entities/decode';
import { XMLParser } from 'fast-xml-parser';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { type Result, fail, ok } from '../../../core/result.js';
import type { Refused } from './bytes.js';
import { rowOf, share } from './cells.js';
import { hasColumns } from './separators.js';
import { readTextTable } from './text-table.js';
import { MAX_LINES, MAX_UNPACKED, MAX_WIDTH } from './word-file.js';
import type { Cells, Row, Table } from './word-list.js';

/** Its rows by their numbers, from 1. */
type Sheet = { readonly name: string; readonly rows: Iterable<readonly [number, Cells]> };

class TooFar extends Error {}

function tableOf(sheet: Sheet): Table {
  const all = [...sheet.rows].map(([line, cells]) => rowOf(line, cells, '; '));
  const filled = all.filter(({ text }) => !/^(?:$|#(?!; ))/.test(text));
  const rows = filled.map((row, index) => ({ ...row, isSetApart: filled[index + 1]?.line !== row.line + 1 }));
  // Text that was pasted into one column still has its own separators. A comma and a space are only prose.
  const isPasted = share(rows, ({ whole }) => hasColumns(whole.replaceAll(', ', ' '))) > 0.5;
  if (!isPasted || rows.some(({ cells }) => cells.length > 1)) return { rows };
  const lines = Array.from({ length: rows[rows.length - 1].line }, () => '');
  for (const { line, whole } of rows) lines[line - 1] = whole;
  return readTextTable(lines.join('\n'));
}

/** Of several sheets each is a category, unless it has the name that it was born with. */
function tablesOf(sheets: readonly Sheet[]): Table[] {
  const tables = sheets.map((each) => ({ ...tableOf(each), sheet: each.name })).filter(({ rows }) => rows[0]);
  return tables.map(({ sheet, ...table }) => {
    const name = /^(?:hoja|sheet|full|folla|feuil+e?|tabelle) ?\d+$/i.test(sheet) ? undefined : sheet;
    return tables.length > 1 ? { ...table, sheet, name, doubt: table.doubt ?? 'sheets' } : table;
  });
}

/** An element of XML has its children, in order, under its tag, and its attributes under `:@`. */
type Node = { readonly ':@'?: Readonly<Record<string, string | undefined>>; readonly [tag: string]: unknown };

const XML = new XMLParser({
  preserveOrder: true,
  removeNSPrefix: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
});

function tagOf(node: Node): string {
  return Object.keys(node).find((key) => key !== ':@') ?? '';
}

function childrenOf(node: Node | undefined): Node[] {
  const children = node?.[tagOf(node)];
  return Array.isArray(children) ? children : [];
}

/** The outermost elements that have one of some names. */
function find(nodes: readonly Node[], ...tags: string[]): Node[] {
  return nodes.flatMap((node) => (tags.includes(tagOf(node)) ? [node] : find(childrenOf(node), ...tags)));
}

/** Without the notes and drawings that hang from a cell. */
function textOf(node: Node | undefined): string {
  const tag = node ? tagOf(node) : '';
  if (tag === '#text') return decodeXML(String(node?.[tag]));
  if (tag === 'annotation' || tag === 'frame') return '';
  return (['p', 's', 'tab', 'line-break'].includes(tag) ? ' ' : '') + childrenOf(node).map(textOf).join('');
}

/** Rows and cells that are alike are written once, and the empty ones run to the end of the sheet. */
function* odsRows(table: Node): Generator<[number, Cells]> {
  const repeats = (node: Node, kind: string): number => Number(node[':@']?.[`number-${kind}-repeated`] ?? 1);
  let line = 1;
  for (const row of find(childrenOf(table), 'table-row')) {
    const cells: string[] = [];
    let column = 0;
    for (const cell of find(childrenOf(row), 'table-cell', 'covered-table-cell')) {
      const [text, start] = [textOf(cell).trim(), column];
      column += repeats(cell, 'columns');
      if (text && column > MAX_WIDTH) throw new TooFar();
      while (text && cells.length < column) cells.push(cells.length < start ? '' : text);
    }
    const end = line + repeats(row, 'rows');
    if (cells.length > 0 && end > MAX_LINES + 1) throw new TooFar();
    // A row that repeats is told twice, which is enough to report it.
    if (cells.length > 0) for (let at = line; at < Math.min(end, line + 2); at++) yield [at, cells];
    line = end;
  }
}

function readOds(xml: string): Table[] {
  const tables = find(find(XML.parse(xml, true), 'spreadsheet'), 'table');
  return tablesOf(
    tables.map((table) => ({ name: decodeXML(table[':@']?.name ?? ''), rows: odsRows(table) })),
  );
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet shows fifteen digits, and keeps the error of its arithmetic beyond them.
  return typeof value === 'number' ? `${Number(value.toPrecision(15))}` : String(value ?? '');
}

/** The library fills a sheet up to its furthest cell, which may be a million rows down. */
function checkExtent(xml: string): void {
  const cells = xml.matchAll(/<(?:\w+:)?c [^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>/]{0,200}>/g);
  for (const [, letters, row] of cells) {
    const column = [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
    if (column > MAX_WIDTH || Number(row) > MAX_LINES) throw new TooFar();
  }
}

/** XLSX or ODS, by what it holds. Pictures are never unpacked, and do not count. */
async function readZip(bytes: Uint8Array): Promise<Result<Table[], Refused>> {
  const names: string[] = [];
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      return /(?:\.xml|\.rels|^mimetype)$/.test(name) && (size += originalSize) <= MAX_UNPACKED;
    },
  });
  const part = (name: string): string => strFromU8(parts[name] ?? new Uint8Array());
  if (names.includes('word/document.xml') || part('mimetype').includes('.text')) return fail('document');
  if (names.some((name) => /^xl\/workbook\.bin$|\.iwa$/.test(name))) return fail('spreadsheet');
  const isOds = part('mimetype').includes('.spreadsheet');
  if (!isOds && !names.some((name) => name.startsWith('xl/'))) return fail('archive');
  if (size > MAX_UNPACKED) return fail('unpacked');
  if (part('META-INF/manifest.xml').includes('encryption-data')) return fail('locked');
  if (isOds) return ok(readOds(part('content.xml')));
  for (const name of names) if (name.startsWith('xl/worksheets/')) checkExtent(part(name));
  // The library is handed only the parts that were counted.
  const sheets = (await readXlsx(zipSync(parts, { level: 0 }))).map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row, index) => [index + 1, row.map(cellText)] as const),
  }));
  return ok(tablesOf(sheets));
}

/** A word's clue is its comment or else its translation. The first version of the format has only the latter. */
function readKvtml(xml: string): Table[] {
  const root: Node[] = XML.parse(xml, true);
  const lines = xml
    .split('\n')
    .flatMap((text, at) => text.match(/<e(?:ntry)?[\s>]/g)?.map(() => at + 1) ?? []);
  const field = (node: Node | undefined, tag: string): string =>
    textOf(childrenOf(node).find((each) => tagOf(each) === tag)).trim();
  const rows = [...find(find(root, 'entries'), 'entry'), ...find(root, 'e')].map((entry, index): Row => {
    const sides = find(childrenOf(entry), 'translation', 'o', 't');
    const [word = '', other = ''] = sides.map((side) => field(side, 'text') || field(side, '#text'));
    const cells = [word, field(sides[0], 'comment') || other, other];
    return { line: lines[index] ?? 1, text: word, whole: word, cells };
  });
  return [
    { rows, headings: ['text', 'comment', 'translation'], usual: { reading: 'clues', word: 0, clue: 1 } },
  ];
}

/** A ZIP's bytes, or the text of some XML. The libraries throw plain errors for what is not well formed. */
export async function readDocument(source: Uint8Array | string): Promise<Result<Table[], Refused>> {
  try {
    if (typeof source !== 'string') return await readZip(source);
    return ok(source.includes('<kvtml') ? readKvtml(source) : readOds(source));
  } catch (error) {
    return fail(error instanceof TooFar ? 'extent' : 'damaged');
  }
}
