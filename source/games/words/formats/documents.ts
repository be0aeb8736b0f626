/** Spreadsheets and KHangMan's vocabularies as tables. Their libraries are large, so only such a file loads this. */
import { decodeXML } from 'entities/decode';
import { XMLParser } from 'fast-xml-parser';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { type Result, fail, ok } from '../../../core/result.js';
import { withoutInvisible } from './cells.js';
import { hasColumns } from './separators.js';
import { readTextTable } from './text-table.js';
import { MAX_LINES, MAX_UNPACKED, MAX_WIDTH } from './word-file.js';
import type { Cells, Row, Table } from './word-list.js';

export type DocumentProblem =
  'damaged' | 'locked' | 'unpacked' | 'extent' | 'spreadsheet' | 'document' | 'archive';
type Tables = Result<Table[], DocumentProblem>;

/** Its rows by their numbers, from 1. */
type Sheet = { readonly name: string; readonly rows: Iterable<readonly [number, Cells]> };

class TooFar extends Error {}

/** The libraries throw plain errors for what is not well formed. */
async function unlessDamaged(read: () => Tables | Promise<Tables>): Promise<Tables> {
  try {
    return await read();
  } catch (error) {
    return fail(error instanceof TooFar ? 'extent' : 'damaged');
  }
}

function tableOf(sheet: Sheet): Table {
  const filled = [...sheet.rows].flatMap(([line, all]) => {
    const cells = all.slice(0, all.findLastIndex((cell) => cell.trim() !== '') + 1).map(withoutInvisible);
    const text = cells
      .filter((cell) => cell.trim() !== '')
      .join('; ')
      .replace(/\s+/g, ' ')
      .trim();
    return text === '' || /^#(?!; )/.test(text) ? [] : { line, text, whole: text, cells };
  });
  const rows = filled.map((row, index): Row => ({
    ...row,
    isSetApart: filled[index + 1]?.line !== row.line + 1,
  }));
  // Text that was pasted into one column still has its own separators. A comma and a space are only prose.
  const pasted = rows.filter(({ whole }) => hasColumns(whole.replaceAll(', ', ' ')));
  if (2 * pasted.length <= rows.length || rows.some(({ cells }) => cells.length > 1)) return { rows };
  const lines = Array.from({ length: rows[rows.length - 1].line }, () => '');
  for (const { line, whole } of rows) lines[line - 1] = whole;
  return readTextTable(lines.join('\n'));
}

/** Of several sheets each is a category, unless it has the name that it was born with. */
function tablesOf(sheets: readonly Sheet[]): Table[] {
  const tables = sheets
    .map((sheet) => ({ ...tableOf(sheet), sheet: sheet.name }))
    .filter(({ rows }) => rows.length);
  return tables.map(({ sheet, ...table }) => {
    const name = /^(?:hoja|sheet|full|folla|feuil+e?|tabelle) ?\d+$/i.test(sheet) ? undefined : sheet;
    return tables.length > 1 ? { ...table, sheet, name, doubt: table.doubt ?? 'sheets' } : table;
  });
}

// XML, in the order that it was written.

type Node = { readonly ':@'?: Readonly<Record<string, string | undefined>> } & Readonly<
  Record<string, unknown>
>;

function parseXml(text: string): Node[] {
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    trimValues: false,
  };
  const parser = new XMLParser({
    ...options,
    preserveOrder: true,
    removeNSPrefix: true,
    processEntities: false,
  });
  return parser.parse(text, true) as Node[];
}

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

export function readOdsContent(xml: string): Promise<Tables> {
  return unlessDamaged(() => {
    const tables = find(find(parseXml(xml), 'spreadsheet'), 'table');
    return ok(
      tablesOf(tables.map((table) => ({ name: decodeXML(table[':@']?.name ?? ''), rows: odsRows(table) }))),
    );
  });
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet shows fifteen digits, and keeps the error of its arithmetic beyond them.
  return typeof value === 'number' ? `${Number(value.toPrecision(15))}` : String(value ?? '');
}

/** The library fills a sheet up to its furthest cell, which may be a million rows down. */
function checkExtent(xml: string): void {
  for (const [, letters, row] of xml.matchAll(
    /<(?:\w+:)?c [^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>/]{0,200}>/g,
  )) {
    const column = [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
    if (column > MAX_WIDTH || Number(row) > MAX_LINES) throw new TooFar();
  }
}

/** XLSX or ODS, by what it holds. Pictures are never unpacked, and do not count. */
export function readZip(bytes: Uint8Array): Promise<Tables> {
  return unlessDamaged(async () => {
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
    if (isOds) return readOdsContent(part('content.xml'));
    for (const name of names) if (name.startsWith('xl/worksheets/')) checkExtent(part(name));
    // The library is handed only the parts that were counted.
    const sheets = (await readXlsx(zipSync(parts, { level: 0 }))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row, index) => [index + 1, row.map(cellText)] as const),
    }));
    return ok(tablesOf(sheets));
  });
}

/** A word's clue is its comment or else its translation. The first version of the format has only the latter. */
export function readKvtml(xml: string): Promise<Tables> {
  return unlessDamaged(() => {
    const root = parseXml(xml);
    const entries = [...find(find(root, 'entries'), 'entry'), ...find(root, 'e')];
    const lines = xml
      .split('\n')
      .flatMap((text, index) => (text.match(/<e(?:ntry)?[\s>]/g) ?? []).map(() => index + 1));
    const rows = entries.map((entry, index): Row => {
      const [first, second] = find(childrenOf(entry), 'translation', 'o', 't');
      const field = (node: Node | undefined, tag: string): Node | undefined =>
        childrenOf(node).find((each) => tagOf(each) === tag);
      const cells = [
        field(first, 'text') ?? field(first, '#text'),
        field(first, 'comment'),
        field(second, 'text') ?? field(second, '#text'),
      ].map((node) => textOf(node).trim());
      const layout = { reading: 'clues', word: 0, clue: cells[1] ? 1 : 2 } as const;
      return { line: lines[index] ?? 1, text: cells[0], whole: cells[0], cells, layout };
    });
    return ok([{ rows, headings: ['text', 'comment', 'translation'] }]);
  });
}
