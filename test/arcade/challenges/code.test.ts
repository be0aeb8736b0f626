import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LONGEST_MESSAGE, makeCode, parseCode } from '../../../source/arcade/challenges/code.js';
import { readChallenge, readInvitation } from '../../../source/arcade/challenges/read.js';
import { judge } from '../../../source/arcade/challenges/verdict.js';
import { range } from '../../../source/core/lists.js';
import { createRandom } from '../../../source/core/random.js';
import { placeMines } from '../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../source/games/minesweeper/constants.js';
import { dailyLayout } from '../../../source/games/minesweeper/dealing/daily.js';
import { checkNick } from '../../../source/store/player.js';
import { DAY, READER, codeOf, minesCode, winOn, wordCode } from './support.js';

const CODE = 'bc1-0X3oec3COp4icTF3VVPcABz0adCFC1kBrNv';
const boardOf = (shape, seed = 'a') => ({ mines: placeMines(shape, createRandom(seed)) });

it('reads a code of version 1, and writes the same', async () => {
  const { value } = await readChallenge(READER, CODE);
  expect(value).toMatchObject({ game: 'wo', name: 'ana', variant: 'standard/es', play: undefined });
  expect(new TextDecoder().decode(value.puzzle)).toContain('tigre');
  expect(makeCode(value)).toBe(CODE);
});

it('gives back all that it was given', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const tag = fc.stringMatching(/^[0-9a-f]{6}$/);
  const challenges = fc.record({
    game: fc.constantFrom('mi', 'wo'),
    puzzle: fc.uint8Array({ maxLength: 300, size: 'max' }),
    play: maybe(fc.uint8Array()),
    name: maybe(fc.constantFrom('ana', 'Begoña', '李雷')),
    day: maybe(fc.constantFrom(DAY, '2099-12-31')),
    clue: maybe(fc.constantFrom('¿Qué será?', '🦇'.repeat(200))),
    answers: maybe(tag),
    isAssisted: fc.boolean(),
    tag,
  });
  fc.assert(fc.property(challenges, (sent) => void expect(parseCode(makeCode(sent)!).value).toEqual(sent)));
});

it('holds an Expert reply in 250 characters, with the longest name', async () => {
  const name = range(60)
    .map((count) => '𠮷'.repeat(count))
    .findLast((each) => checkNick(each).ok);
  for (const seed of 'abcde') {
    const code = await minesCode(boardOf(LEVELS.expert, seed), { name, day: DAY, answers: '123456' });
    expect(code.length).toBeLessThanOrEqual(250);
  }
});

it('keeps the time of a game of Minesweeper', async () => {
  const layout = boardOf(LEVELS.expert);
  const { value } = await readChallenge(READER, await minesCode(layout));
  const timeMs = 1000 * (winOn(layout).lines.length - 1);
  expect(value.showing.performance).toEqual({ status: 'won', share: 1, tries: 0, timeMs });
});

it.each([
  ['a sentence', `¿Te atreves? (${CODE}), ¡venga!`],
  ['quotes', `«${CODE}».`],
  ['markup', `*_\`${CODE}\`_*`],
  ['a board before it', `mines --board bm1-A4FIV6s4nA7P\nana: buscaminas-ink play ${CODE} y ya`],
  ['wrapping', CODE.replace(/.{7}/g, '$&\r\n')],
  ['a quoted mail', CODE.replace(/.{15}/g, '> $&\n')],
  ['hyphenation', CODE.replace(/.{10}/g, '$&-\n')],
  ['invisible breaks', CODE.replace(/.{9}/g, '$&\u200B\u00AD')],
  ['a capital and a dash', CODE.replace('bc1-', 'Bc1–')],
  ['another code that it quotes', `> ${codeOf('mines', { puzzle: Uint8Array.of(1) })}\n${CODE}`],
])('survives %s', (_what, message) => {
  expect(parseCode(message)).toEqual({ ok: true, value: parseCode(CODE).value });
});

describe('is refused', () => {
  const places = range(CODE.length);

  it('when it is cut anywhere, even with words after it', () => {
    for (const end of places.slice(4)) {
      expect(parseCode(CODE.slice(0, end))).toEqual({ ok: false, error: 'cut' });
      expect(parseCode(`${CODE.slice(0, end)} a ver si me ganas esta vez, que la otra fue suerte`).ok).toBe(
        false,
      );
    }
  });

  it('with any character changed, dropped or added', () => {
    const altered = places
      .slice(2)
      .flatMap((at) => [
        CODE.slice(0, at) + CODE.slice(at + 1),
        ...[...'07aQz'].flatMap((other) =>
          [0, 1].map((cut) => CODE.slice(0, at) + other + CODE.slice(at + cut)),
        ),
      ]);
    expect(altered.filter((code) => code !== CODE && parseCode(code).ok)).toEqual([]);
  });

  it.each([
    ['none', 'bm1-A4FIV6s4nA7P'],
    ['newer', CODE.replace('bc1', 'bc2')],
    ['tooLong', CODE.padEnd(LONGEST_MESSAGE + 1)],
    ['damaged', `bc1-zz${'a'.repeat(4000)}`],
    ['unknownGame', codeOf('chess', { puzzle: Uint8Array.of(1) })],
  ])('as %s', async (error, message) => {
    expect(await readChallenge(READER, message)).toEqual({ ok: false, error });
  });

  it.each([
    { name: 'ana\u001B[2J' },
    { name: 'a'.repeat(100) },
    { clue: '\u001B]0;x\u0007' },
    { clue: 'a'.repeat(201) },
  ])('with %j', async (fields) => {
    expect(parseCode(await wordCode('mastermind', '1234', undefined, fields)).error).toBe('damaged');
  });

  it("past a visitor's limits, and as a daily that has not come", async () => {
    const wide = await minesCode(boardOf({ width: 51, height: 4, mineCount: 20 }));
    expect((await readChallenge(READER, wide)).ok).toBe(true);
    expect((await readChallenge({ ...READER, limits: { boardSide: 50 } }, wide)).error).toBe('tooLarge');
    const day = '2026-03-11';
    const early = await minesCode(dailyLayout(day, 'beginner'), { day });
    expect((await readInvitation(READER, early)).error).toBe('early');
  });
});

it('is a daily by its puzzle, whatever it says', async () => {
  const dailyOf = async (code: string) => (await readInvitation(READER, code)).value.daily;
  expect(await dailyOf(await minesCode(dailyLayout(DAY, 'beginner')))).toEqual({
    day: DAY,
    kind: 'beginner',
  });
  expect(await dailyOf(await minesCode(boardOf(LEVELS.beginner), { day: DAY }))).toBeUndefined();
});

describe('the verdict', () => {
  const side = (status: string, { isAssisted = false, ...figures } = {}) => ({
    performance: { status, share: 1, tries: 3, timeMs: 5000, ...figures },
    isAssisted,
  });
  const [race, words] = [{ ranksBy: 'time', countsShare: true }, { ranksBy: 'tries' }];

  it.each([
    [race, side('won', { timeMs: 3750 }), side('won'), 'own time 1250'],
    [race, side('won', { timeMs: 5004 }), side('won'), 'nobody time 0'],
    [race, side('lost', { share: 0.75 }), side('lost', { share: 0.5 }), 'own share 0.25'],
    [words, side('lost', { share: 0.75 }), side('lost', { share: 0.5 }), 'nobody share 0'],
    [words, side('won', { tries: 1 }), side('won'), 'own tries 2'],
    [words, side('won', { tries: 6 }), side('playing'), 'own solved 1'],
    [words, side('won'), side('won', { tries: 1, isAssisted: true }), 'own unaided 1'],
    [words, undefined, side('lost'), 'own set 1'],
    [words, undefined, side('won', { isAssisted: true }), 'nobody set 0'],
  ])('is the same from both sides: %#', (measures, own, rival, expected) => {
    expect(Object.values(judge(measures, own, rival)).join(' ')).toBe(expected);
    expect(Object.values(judge(measures, rival, own)).join(' ')).toBe(expected.replace('own', 'rival'));
  });
});
