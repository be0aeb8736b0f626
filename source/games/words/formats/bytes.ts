/** What a file given as a list really is, and its text. */
import { decodeText } from '../../../core/decode.js';

export type Document = 'spreadsheet' | 'document' | 'pdf' | 'archive';

const ZIP = 'PK\u0003\u0004';
/** Office's files before 2007. */
const COMPOUND = '\u00d0\u00cf\u0011\u00e0';
/** Bytes 0x80 to 0xa8 as Excel's "CSV (MS-DOS)" means them, and then its accented capitals. */
const DOS_LOW = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿';
const DOS_HIGH: Record<number, string | undefined> = {
  0xad: '¡',
  0xb5: 'Á',
  0xd6: 'Í',
  0xe0: 'Ó',
  0xe9: 'Ú',
};

function asCharacters(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** By its name alone, for a file that is too large to look into. */
export function documentByName(name: string): Document | undefined {
  if (/\.(?:xls[xmb]?|ods|numbers)$/i.test(name)) return 'spreadsheet';
  if (/\.(?:docx?|odt|rtf|pages)$/i.test(name)) return 'document';
  return /\.pdf$/i.test(name) ? 'pdf' : undefined;
}

/** Nothing for text, whatever its name: some programs export plain text as `.xls`. */
export function documentOf(bytes: Uint8Array, name: string): Document | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 1000));
  if (head.startsWith('%PDF-')) return 'pdf';
  if (head.startsWith('{\\rtf')) return 'document';
  const isMarkup = /^.{0,3}<(?:\?xml|html|!doctype)/i.test(head);
  if (!isMarkup && !head.startsWith(ZIP) && !head.startsWith(COMPOUND)) return undefined;
  const text = asCharacters(bytes).replaceAll('\0', '');
  if (/xl\/(?:work|_rels)|opendocument\.spreadsheet|office:(?:spreadsheet|excel)/.test(text))
    return 'spreadsheet';
  if (/word\/document|opendocument\.text|WordDocument|office:word/.test(text)) return 'document';
  if (text.includes('Workbook')) return 'spreadsheet';
  return documentByName(name) ?? (head.startsWith(ZIP) ? 'archive' : 'document');
}

/**
 * Excel also saves CSV in the encodings of MS-DOS and of the old Macintosh. Their accented letters give them away:
 * read as Windows-1252, they are signs in the middle of a word.
 */
export function decodeList(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const isSingleByte = text.length === bytes.length;
  if (!isSingleByte || /[áéíóúñ]/.test(text)) return text;
  const isOldMac = text.includes('\r') && !text.includes('\n') && /[a-z][’–—][a-z\r]/.test(text);
  if (isOldMac || /[a-z][‡Ž]|‡[a-z]/.test(text)) return new TextDecoder('macintosh').decode(bytes);
  if (!/[a-z][‚¡¢£¤]|[¢¤][a-z]|[A-Z]¥/.test(text)) return text;
  return Array.from(bytes, (byte, index) => DOS_LOW[byte - 0x80] ?? DOS_HIGH[byte] ?? text[index]).join('');
}
