/** What a file given as a list really is. */

/** Why a file is not opened. Each has its own advice. */
export type Refused =
  'locked' | 'spreadsheet' | 'document' | 'pdf' | 'archive' | 'damaged' | 'unpacked' | 'extent';

/** Office's files before 2007, and its later ones once they have a password. */
const COMPOUND = '\u00d0\u00cf\u0011\u00e0';

/** By its name alone, for a file that is too large to look into. */
export function documentByName(name: string): 'zip' | Refused | undefined {
  if (/\.(?:xls[xm]|ods)$/i.test(name)) return 'zip';
  if (/\.(?:xlsb?|numbers)$/i.test(name)) return 'spreadsheet';
  if (/\.(?:docx?|odt|rtf|pages)$/i.test(name)) return 'document';
  return /\.pdf$/i.test(name) ? 'pdf' : undefined;
}

/** Nothing for text, whatever its name: some programs export plain text as `.xls`. */
export function documentOf(bytes: Uint8Array, name: string): 'zip' | 'xml' | Refused | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 1000));
  if (head.startsWith('%PDF-')) return 'pdf';
  if (head.startsWith('{\\rtf')) return 'document';
  if (head.startsWith('PK\u0003\u0004')) return 'zip';
  const isMarkup = /^.{0,3}\s*<(?:\?xml|html|!doctype|kvtml)/i.test(head.replaceAll('\0', ''));
  if (!isMarkup && !head.startsWith(COMPOUND)) return undefined;
  const text = new TextDecoder('latin1').decode(bytes).replaceAll('\0', '');
  if (isMarkup && /<kvtml|<office:spreadsheet/.test(text)) return 'xml';
  if (text.includes('EncryptedPackage')) return 'locked';
  if (/WordDocument|office:word/.test(text)) return 'document';
  return /Workbook|office:excel/.test(text) || /\.(?:xls|ods)/i.test(name) ? 'spreadsheet' : 'document';
}
