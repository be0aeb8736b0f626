import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RULES, type Rules } from '../../../source/games/wordle/engine/rules.js';
import { drawSecret } from '../../../source/games/wordle/engine/secrets.js';
import {
  type WordleState,
  outcomeOf,
  reduceWordle,
  scoreOf,
  startWordle,
} from '../../../source/games/wordle/reducer.js';
import { progressOf, restoreWordle } from '../../../source/games/wordle/stored.js';

const guess = (state: WordleState, text: string) => reduceWordle(state, { type: 'guess', text });
const after = (rules: Rules, secret: string, ...guesses: string[]) =>
  guesses.reduce(guess, startWordle({ rules, secret }, { language: 'es' }));
const misses = (amount: number) => Array<string>(amount).fill('campo');

describe('a match', () => {
  it.each([
    ['standard', 0, 60],
    ['standard', 5, 10],
    ['hard', 2, 60],
    ['classic', 3, 15],
  ] as const)('won under %s rules after %i misses scores %i', (rules, amount, score) => {
    const state = after(rules, 'tigre', ...misses(amount), 'tigre');
    expect([outcomeOf(state), scoreOf(state)]).toEqual(['won', score]);
  });

  it('scores nothing when lost', () => {
    const state = after('hard', 'tigre', ...misses(6));
    expect([outcomeOf(state), scoreOf(state)]).toEqual(['lost', 0]);
  });

  it('joins a combining accent to its letter, and erases both at once', () => {
    const typed = [...'sua\u0301'].reduce(
      (state, text) => reduceWordle(state, { type: 'type', text }),
      after('standard', 'tigre'),
    );
    expect(typed.draft).toBe('suá');
    expect(reduceWordle(typed, { type: 'erase' }).draft).toBe('su');
  });

  it.each([
    ['standard', 'nievesss', 'nieve'],
    ['hard', 'S1u e-Ñ.ó7x', 'SueÑó'],
    ['classic', 'nieves1', 'nieves1'],
  ] as const)('under %s rules takes %s as %s', (rules, typed, draft) => {
    const type = (state: WordleState, text: string) => reduceWordle(state, { type: 'type', text });
    expect([...typed].reduce(type, after(rules, 'tigre')).draft).toBe(draft);
  });

  it('keeps a refused guess, to be fixed', () => {
    const state = { ...after('standard', 'tigre'), dictionary: new Set(['nieve']), draft: 'nievx' };
    const refused = guess(state, state.draft);
    expect(refused).toMatchObject({ draft: 'nievx', moves: [], refusal: { key: 'unknown-word' } });
    expect(reduceWordle(refused, { type: 'erase' })).toMatchObject({ draft: 'niev', refusal: undefined });
  });

  it('counts one hint a position, and drops advice that comes after the next guess', () => {
    const asked = reduceWordle(reduceWordle(after('standard', 'tigre'), { type: 'hint' }), { type: 'hint' });
    expect(asked.hints).toBe(1);
    expect(JSON.stringify(asked.request)).not.toContain('tigre');
    const tip = { left: 3, among: 'answers', guess: 'terco' } as const;
    expect(reduceWordle(asked, { type: 'advised', tip }).tip).toBe(tip);
    expect(reduceWordle(guess(asked, 'campo'), { type: 'advised', tip }).tip).toBeUndefined();
  });
});

describe('a stored match', () => {
  it('comes back as it was, whatever was typed', () => {
    const typed = fc.oneof(
      fc.constantFrom('SUEÑO', 'suena', 'árbol'),
      fc.string({ unit: 'binary', minLength: 5, maxLength: 5 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...RULES), fc.array(typed), (rules, guesses) => {
        const state = after(rules, 'sueño', ...guesses);
        const stored = JSON.parse(JSON.stringify(progressOf(state)));
        expect(restoreWordle(stored)).toEqual({ ...state, refusal: undefined });
      }),
    );
  });

  it('keeps every clue of its list while it lasts, and then only its own', () => {
    const source = {
      language: 'es',
      list: ['Marte', 'Venus'],
      clues: { marte: 'Rojo', venus: 'Lucero' },
    } as const;
    const state = startWordle({ rules: 'standard', secret: 'Marte' }, source);
    expect(restoreWordle(progressOf(state))?.source).toEqual(source);
    expect(restoreWordle(progressOf(guess(state, 'marte')))?.source.clues).toEqual({ marte: 'Rojo' });
    const notes = { clues: { marte: '\u001B[2J' } };
    expect(restoreWordle({ ...progressOf(state), notes })?.source.clues).toEqual({ marte: '?[2J' });
    expect(restoreWordle({ ...progressOf(state), notes: 7 })?.source.clues).toEqual({ marte: 'Rojo' });
  });

  const good = progressOf(after('standard', 'tigre', 'campo'));
  const puzzle = good.puzzle as object;
  it.each([
    { puzzle: null },
    { puzzle: { ...puzzle, secret: '\u001B[2Jx' } },
    { puzzle: { ...puzzle, language: 'fr' } },
    { puzzle: { ...puzzle, list: ['yo'] } },
    { puzzle: { ...puzzle, day: 'hoy' } },
    { moves: ['sol'] },
    { moves: misses(7) },
    { moves: ['tigre', 'campo'] },
  ])('is refused with %j', (damage) => {
    expect(restoreWordle({ ...good, ...damage })).toBeUndefined();
  });
});

it('draws a secret that has not come up, and never the last one twice', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      expect(drawSecret(['árbol', 'tigre', 'campo'], ['arbol', 'campo'], seed)).toBe('tigre');
      expect(drawSecret(['árbol', 'tigre'], ['árbol', 'tigre'], seed)).toBe('árbol');
      expect(drawSecret(['tigre'], ['tigre'], seed)).toBe('tigre');
    }),
  );
});
