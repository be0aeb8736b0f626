/** What a file given as a list really is. */

type Document = 'spreadsheet' | 'document' | 'pdf' | 'archive';

const ZIP = 'PK\u0003\u0004';
/** Office's files before 2007. */
const COMPOUND = '\u00d0\u00cf\u0011\u00e0';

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
