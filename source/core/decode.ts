/** Bytes as text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** For boards, replays and exports: UTF-8, or UTF-16 with its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
