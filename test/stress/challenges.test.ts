import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { LONGEST_MESSAGE, parseCode, seal, unseal } from '../../source/arcade/challenges/code.js';
import { readChallenge } from '../../source/arcade/challenges/read.js';
import { figureOf } from '../../source/arcade/views/performance.js';
import { dailyLayout } from '../../source/games/minesweeper/dealing/daily.js';
import { DAY, READER, codeOf, contestOf, minesCode, wordCode } from '../arcade/challenges/support.js';
import { LOOKS } from '../support/looks.js';
import { FUZZ_MS, capped, expectPrintable, oddText } from './support.js';

vi.setConfig({ testTimeout: 2 * FUZZ_MS });

/** The peak counts even what was freed at once. Garbage that is waiting to be collected takes up to half of this. */
const MOST_GROWTH_MB = 256;
const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;
beforeEach(() => {
  const before = peakMegabytes();
  return () => expect(peakMegabytes() - before).toBeLessThan(MOST_GROWTH_MB);
});

const classic = await (await contestOf('classic')).deal('', 'a', 'es');
const CODES = [
  await minesCode(dailyLayout(DAY, 'beginner'), { day: DAY }),
  codeOf('classic', { puzzle: classic, play: new TextEncoder().encode('112') }),
  await wordCode('wordle', 'tigre', ['nieve', 'tigre']),
  await wordCode('hangman', 'El niño', [...'aeiln']),
  await wordCode('mastermind', '1425', ['1122', '1425'], { clue: 'Una fecha' }),
];
const code = fc.constantFrom(...CODES);

it('reads a spoiled message as the challenge that it was, or as none', () => {
  const spoiled = fc.tuple(code, fc.nat(120), fc.nat(3), oddText);
  fc.assert(
    fc.property(spoiled, ([sound, at, cut, text]) => {
      const read = parseCode(sound.slice(0, at) + text + sound.slice(at + cut));
      if (read.ok) expect(read).toEqual(parseCode(sound));
      else expect(read.error).toMatch(/^(none|cut|damaged|newer|tooLong)$/);
    }),
    capped(500),
  );
});

it('takes an edited code with a right checksum only if all of it is fit to show', async () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 2 }),
    oddText.map((text) => new TextEncoder().encode(text).subarray(0, 40)),
  );
  const edited = (old: Uint8Array, at: number, cut: number, added: Uint8Array) =>
    Uint8Array.of(...old.subarray(0, at % old.length), ...added, ...old.subarray((at % old.length) + cut));
  const edits = fc.tuple(code, fc.constantFrom('body', 'puzzle', 'play'), fc.nat(200), fc.nat(2), bytes);
  const verdicts = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(edits, async ([sound, part, ...edit]) => {
      const old = parseCode(sound).value;
      const forged =
        part === 'body'
          ? seal(edited(unseal(sound).value, ...edit))
          : codeOf(old.game, { ...old, [part]: edited(old[part], ...edit) });
      const read = await readChallenge(READER, forged);
      verdicts.add(read.ok);
      if (!read.ok) return;
      const { contest, showing, name, clue, game, puzzle } = read.value;
      const shown = showing
        ? [
            figureOf(contest, showing.performance, 'es'),
            ...showing.rows({ ...LOOKS.noColor, emphasis: false }),
          ]
        : [];
      // A word game shows the texts of its puzzle.
      const texts = ['wo', 'ha'].includes(game) ? new TextDecoder().decode(puzzle) : '';
      expectPrintable([name, clue, ...shown, texts].join('\n'), texts);
      expect(shown[0] ?? '').not.toMatch(/NaN|-\d/);
    }),
    capped(1500),
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

it.each(['bc1-', 'b ', 'bc1-zz', 'bc1-W0 ', '9'])(
  'refuses the longest message of "%s", and a longer one unread',
  (piece) => {
    expect(parseCode(''.padEnd(LONGEST_MESSAGE, piece)).ok).toBe(false);
    expect(parseCode(CODES[0].padEnd(2 ** 24, piece)).error).toBe('tooLong');
  },
);
