/** The text of a list. The detector's tables are large, so only the reading of a list loads this. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** With DOS's or the old Macintosh's among them, short Windows lists would be misread. Those take `--encoding`. */
const DETECTED = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** What is no text at all comes out as UTF-8 would have it, and is refused by what reads it. */
export function decodeList(bytes: Uint8Array, encoding?: string): string {
  const name =
    encoding ?? chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: bytes.length + 1 }).encoding;
  return iconv.decode(Buffer.from(bytes), name ?? 'utf-8');
}
