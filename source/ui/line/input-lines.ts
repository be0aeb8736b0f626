import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { dataFault } from '../../core/fault.js';

/** A longer line is cut here, and ends in `…` so that it can be taken for nothing valid. */
const MAX_LINE = 4096;

/** Past this, a line is taken to have no end. */
export const ENDLESS_LINE = 16 * 1024 * 1024;

/** The lines of a stream, each as soon as it ends, whatever its line ends. A byte-order mark outranks the `encoding`. */
export async function* readLines(
  stream: AsyncIterable<Uint8Array>,
  encoding = 'utf-8',
): AsyncGenerator<string, undefined> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = '';
  let length = 0;
  let afterReturn = false;
  const whole = (): string => (length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);

  for await (const chunk of stream) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding);
    const text = decoder.decode(chunk, { stream: true });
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
