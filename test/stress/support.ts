import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { hasControlCode } from '../../scripts/stress/frames.js';
import { ODD_TEXTS } from '../../scripts/stress/noise.js';
import { createContext } from '../../source/arcade/context.js';
import { describeFault } from '../../source/arcade/views/faults.js';
import { readCommonFlags, runProgram } from '../../source/commands/program.js';
import { Fault } from '../../source/core/fault.js';
import { GAMES } from '../../source/games/list.js';
import { processWorld } from '../../source/platform/world.js';

export const oddText = fc.oneof(
  fc.constantFrom(...ODD_TEXTS),
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.string(),
);

/** `TEST_FUZZ=50` makes a capped fuzz fifty times as long. */
const LENGTH = Number(process.env.TEST_FUZZ ?? 1);
export const FUZZ_MS = 60_000 * LENGTH;

/** So many runs. One that hangs fails here, before the test's own limit. */
export const capped = (runs: number) => ({
  numRuns: runs * LENGTH,
  interruptAfterTimeLimit: FUZZ_MS,
  markInterruptAsFailure: true,
});

const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(
    undefined,
    null,
    true,
    [],
    {},
    0,
    1,
    2,
    -1,
    0.5,
    1e6,
    2 ** 53 - 1,
    '0000-01-01',
    '2026-02-31',
  ),
  fc.jsonValue({ maxDepth: 1 }),
);

/** Data with one part of it, at any depth, changed. */
export function spoiled(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value === 'string') {
    const edited = fc
      .tuple(fc.nat(value.length), fc.nat(2), fc.oneof(oddText, fc.constantFrom(...value, '9')))
      .map(([at, cut, text]) => value.slice(0, at) + text + value.slice(at + cut));
    return fc.oneof(oddValue, edited);
  }
  if (typeof value !== 'object' || value === null) return oddValue;
  const parts = Object.entries(value).map(([key, part]) =>
    spoiled(part).map((next) => Object.assign(structuredClone(value), { [key]: next })),
  );
  const reordered = Array.isArray(value) ? [fc.shuffledSubarray([...value, ...value])] : [];
  return fc.oneof(oddValue, ...parts, ...reordered);
}

/** A command, in this process. It must give a report or a `Fault`, and either must be fit to print. */
export async function command(home: string, args: string[]): Promise<{ refused: boolean; text: string }> {
  let text = '';
  let refused = false;
  vi.stubEnv('BUSCAMINAS_HOME', home);
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockImplementation((chunk, done?: unknown) => {
      text += chunk;
      if (typeof done === 'function') done();
      return true;
    }),
  );
  const context = createContext(processWorld(), readCommonFlags(args), GAMES);
  try {
    await runProgram(args, context).finally(context.flushWarnings);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    refused = true;
    text += describeFault(error, context.language());
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  }
  // A CSV opens with a byte order mark, and ends its lines as spreadsheets do.
  const shown = args.includes('--csv') ? text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') : text;
  expectPrintable(shown, args.join(' '));
  return { refused, text };
}

/** `source` is what the text may be quoting. */
export function expectPrintable(text: string, source = ''): void {
  expect(hasControlCode(text), JSON.stringify(text)).toBe(false);
  for (const leak of ['undefined', '[object ', 'native code', '\u001B[31mrojo'])
    if (!source.includes(leak) || leak.includes('rojo')) expect(text).not.toContain(leak);
}
