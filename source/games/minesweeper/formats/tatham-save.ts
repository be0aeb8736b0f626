/** The files that Simon Tatham's puzzles save: a `KEY     :LENGTH:VALUE` record a line. */
import { fail } from '../../../core/result.js';
import type { Layout } from '../buscaminas.js';
import type { Parsed } from './problem.js';
import { parseTatham } from './tatham.js';

const RECORD = /^[\s"]*([A-Z]{2,8})\s*:(\d+):(.*)$/;

/** Nothing unless the lines are such a file, or enough of one. */
export function parseTathamSave(lines: readonly string[]): Parsed<Layout> | undefined {
  const records = new Map<string, string>();
  let cutLine: number | undefined;
  for (const [index, text] of lines.entries()) {
    const [, key, length, value] = RECORD.exec(text) ?? [];
    if (!key) continue;
    if (key === 'DESC' && records.has(key)) return fail({ key: 'several-boards', line: index + 1 });
    if (['GAME', 'CPARAMS', 'DESC'].includes(key) && value.length < Number(length)) cutLine ??= index + 1;
    records.set(key, value.slice(0, Number(length)));
  }
  if (!records.has('SAVEFILE') && !records.has('DESC')) return undefined;
  if (cutLine) return fail({ key: 'tatham-save-cut', line: cutLine });
  const game = records.get('GAME') ?? 'Mines';
  if (game !== 'Mines') return fail({ key: 'tatham-other-game', value: game });
  // The mine count beside the size is the last one chosen, which a board entered by its ID need not have.
  const size = /^\d+x\d+/.exec(records.get('CPARAMS') ?? records.get('PARAMS') ?? '')?.[0];
  const description = records.get('DESC');
  if (!size || !description) return fail({ key: 'tatham-save-cut', line: lines.length });
  return parseTatham(`${size}:${description}`);
}
