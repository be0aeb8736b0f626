import { createInputDecoder, utf16Order } from '../../core/decode.js';
import { dataFault } from '../../core/fault.js';

/** A longer line is cut here, and ends in `…` so that it can be taken for nothing valid. */
const MAX_LINE = 4096;

/** Past this, a line is taken to have no end. */
export const ENDLESS_LINE = 16 * 1024 * 1024;

function decoderFor(first: Uint8Array): (bytes: Uint8Array) => string {
  const order = first.length > 1 ? utf16Order(first) : undefined;
  const utf16 = order && new TextDecoder(order);
  const other = createInputDecoder();
  return (bytes) => (utf16 ? utf16.decode(bytes, { stream: true }) : other(bytes, false));
}

/** The lines of a stream, each as soon as it ends, whatever its line ends, in UTF-8, Latin-1 or UTF-16. */
export async function* readLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string, undefined> {
  let decode: ((bytes: Uint8Array) => string) | undefined;
  let line = '';
  let length = 0;
  let afterReturn = false;
  const whole = (): string => (length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);

  for await (const chunk of stream) {
    const isFirst: boolean = decode === undefined;
    decode ??= decoderFor(chunk);
    const text = isFirst ? decode(chunk).replace(/^\ufeff/, '') : decode(chunk);
    const parts = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n|[\r\n]/);
    afterReturn = text.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (length <= MAX_LINE) line += part;
      length += part.length;
      if (length > ENDLESS_LINE) throw dataFault({ key: 'endlessLine', limit: ENDLESS_LINE });
      if (index === parts.length - 1) break;
      yield whole();
      line = '';
      length = 0;
    }
  }
  if (length > 0) yield whole();
}
