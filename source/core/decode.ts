/** What Windows-1252 has at 0x80–0x9f; the rest is Latin-1. Some Node versions decode these wrongly. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

/** Each number as the character that it stands for, which for bytes is Latin-1. */
function fromCodes(codes: Uint8Array | Uint16Array): string {
  let text = '';
  // A call takes only so many arguments.
  for (let from = 0; from < codes.length; from += 8192)
    text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(from, from + 8192));
  return text;
}

export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, Latin text gives itself away by a zero in every other byte.
  const head = bytes.subarray(0, 512);
  const zeros = [0, 0];
  head.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (zeros[1] > head.length * 0.4 && zeros[0] === 0) return 'utf-16le';
  if (zeros[0] > head.length * 0.4 && zeros[1] === 0) return 'utf-16be';
  return undefined;
}

/** Text as people save it: UTF-8 with or without a mark, UTF-16, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return fromCodes(new Uint16Array(bytes).map((byte) => WINDOWS_1252.charCodeAt(byte - 0x80) || byte));
  }
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}

const UTF8 = /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g;
const UNFINISHED = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

/**
 * Decodes input as it arrives: as UTF-8 where it is that, and else as Latin-1. A read may end in the middle of
 * a character, so its last bytes wait for the next one, unless `isWhole` says that no more will follow them.
 */
export function createInputDecoder(): (bytes: Uint8Array, isWhole: boolean) => string {
  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  let waiting = '';
  return (bytes, isWhole) => {
    const all = waiting + fromCodes(bytes);
    waiting = isWhole ? '' : (UNFINISHED.exec(all.slice(-3))?.[0] ?? '');
    return all
      .slice(0, all.length - waiting.length)
      .replace(UTF8, (run) => utf8.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0))));
  };
}
