/** Boards in and out. The content tells the format, never a file's name. */
import { decodeText } from '../../../core/decode.js';
import { fail, ok } from '../../../core/result.js';
import type { Layout } from '../buscaminas.js';
import { MOST_LINES, cleanLine, firstLines } from './cells.js';
import { looksLikeCode, makeCode, parseCode } from './code.js';
import { looksLikeHex, parseCopied } from './copied.js';
import { parseEmoji } from './emoji.js';
import { looksLikeMbf, makeMbf, parseMbf } from './mbf.js';
import type { Parsed } from './problem.js';
import { looksLikeRawvf, parseRawvf, rawvfHead, startHeader } from './rawvf.js';
import { parseBinaryReplay } from './replay/binary.js';
import { MAX_REPLAY_BYTES } from './replay/tape.js';
import {
  isWholeTatham,
  looksLikeTatham,
  makeTatham,
  parseTatham,
  parseTathamSave,
  withoutLink,
} from './tatham.js';
import { makeText, parseText } from './text.js';

/** The formats that can be written. */
export const BOARD_FORMATS = ['text', 'mbf', 'tatham', 'code', 'rawvf'] as const;
export type BoardFormat = (typeof BOARD_FORMATS)[number];

/** Room for the largest printed grid, in colour and saved as UTF-16. */
export const MAX_BOARD_BYTES = 8 * 1024 * 1024;

/** Control codes that no text file has. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

const LINK = /^\s*<?https?:\/\//i;

/** Whether an argument is a Tatham ID, a link, an MBF in hex or a share code, sound or damaged, rather than a path. */
export function looksLikeBoardId(text: string): boolean {
  return (
    LINK.test(text) ||
    looksLikeHex(text) ||
    looksLikeTatham(withoutLink(text.trim())) ||
    looksLikeCode(text.trim())
  );
}

/** The ID or code on a line of its own, if the file has one. */
function parseId(lines: string[]): Parsed<Layout> | undefined {
  const ids = lines
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => /\d[x-]\S/i.test(text))
    .map(({ text, line }) => ({
      text: withoutLink(cleanLine(text).replace(/^[\s,;`]+|(?<![\s,;`])[\s,;`]+$/g, '')),
      line,
    }));
  const whole = ids.filter(({ text }) => isWholeTatham(text) || looksLikeCode(text));
  if (whole.length > 1) return fail({ key: 'several-boards', line: whole[1].line });
  // `9x9: my board` above some rows is a title; alone, it is a damaged ID.
  const alone = lines.filter((line) => line.trim() !== '').length === 1;
  const id = whole[0] ?? (alone ? ids.find(({ text }) => looksLikeTatham(text)) : undefined);
  return id && (looksLikeCode(id.text) ? parseCode(id.text) : parseTatham(id.text));
}

/** Where there is no grid, it tells a web page or a link from a board with a mistake. */
function parseGrid(lines: string[]): Parsed<Layout> {
  const layout = parseEmoji(lines) ?? parseText(lines);
  if (layout.ok) return layout;
  if (/^\s*<(?:!doctype html|html)/i.test(lines[0])) return fail({ key: 'foreign', format: 'HTML' });
  return lines.length === 1 && LINK.test(lines[0]) ? fail({ key: 'link' }) : layout;
}

/** A replay gives its mines, and no first cell. */
export function parseBoard(bytes: Uint8Array): Parsed<Layout> {
  if (bytes.length > MAX_REPLAY_BYTES) return fail({ key: 'too-large', mostBytes: MAX_REPLAY_BYTES });
  // An MBF can start like any text, byte-order mark included, but no text board is a sound MBF.
  const mbf = parseMbf(bytes);
  if (mbf.ok) return mbf;
  const replay = parseBinaryReplay(bytes);
  if (replay) return replay.ok ? ok(replay.value.layout) : replay;
  const text = decodeText(bytes.subarray(0, MAX_BOARD_BYTES)).trimEnd();
  const lines = firstLines(text, MOST_LINES + 1);
  const head = lines.slice(0, MOST_LINES);
  if (looksLikeRawvf(head)) {
    const rawvf = parseRawvf(head);
    return rawvf.ok ? ok(rawvf.value.layout) : rawvf;
  }
  if (bytes.length > MAX_BOARD_BYTES) return fail({ key: 'too-large', mostBytes: MAX_BOARD_BYTES });
  if (BINARY.test(text)) return looksLikeMbf(bytes) ? mbf : fail({ key: 'unknown-binary' });
  if (text === '') return fail({ key: 'empty' });
  const layout = parseCopied(head) ?? parseTathamSave(head) ?? parseId(head) ?? parseGrid(head);
  return layout.ok && lines.length > MOST_LINES
    ? fail({ key: 'too-many-rows', line: MOST_LINES + 1 })
    : layout;
}

/** MBF comes as bytes, and the rest as text with no final line end. Text and MBF keep no first cell. */
export function makeBoard(layout: Layout, format: BoardFormat): Parsed<Uint8Array | string> {
  if (format === 'mbf') return makeMbf(layout);
  if (format === 'rawvf') return ok(rawvfHead(layout, [startHeader(layout)]));
  return ok({ text: makeText, tatham: makeTatham, code: makeCode }[format](layout));
}
