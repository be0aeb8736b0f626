/** The text of a list. The detector's tables are large, so only the reading of a list loads this. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** With DOS's or the old Macintosh's among them, short Windows lists would be misread. Those take `--encoding`. */
const DETECTED = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** Nothing if the bytes are not text. */
export function decodeList(bytes: Uint8Array, encoding?: string): string | undefined {
  const name =
    encoding ?? chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: bytes.length + 1 }).encoding;
  return name === null ? undefined : iconv.decode(Buffer.from(bytes), name);
}
