// Rebuilds the coach's first moves, in a few minutes: npx tsx scripts/mastermind-book.ts
// 4 pegs × 6 colours: the best opening, the best second guess after any opening, and the third on the best line.
// 5 pegs × 8 colours: the opening after which the coach does best over every secret.
import { writeFileSync } from 'node:fs';
import { sum } from '../source/core/lists.js';
import {
  type Code,
  DEFAULT_CONFIG as config,
  type Row,
  markGuess,
} from '../source/games/mastermind/engine/rules.js';
import { BOOK_WORST, bookKey } from '../source/games/mastermind/solver/book.js';
import { chooseGuess, openings } from '../source/games/mastermind/solver/choose.js';
import { pack, split, unpack } from '../source/games/mastermind/solver/packed.js';
import { type Remaining, allCodes, findRemaining } from '../source/games/mastermind/solver/remaining.js';
import { createSearch } from '../source/games/mastermind/solver/search.js';
import { canonical } from '../source/games/mastermind/solver/symmetry.js';

const book = new Map<string, Code>();

/** The histories that a guess can lead to, short of a win, in the book's pegs and colours. */
function sequels(rows: Row[], guess: Code): Row[][] {
  const { text } = canonical([...rows.map((row) => row.guess), guess], config.pegs);
  return split(pack(guess), findRemaining(config, rows).codes).map(([secret]) =>
    [...rows, { guess, marks: markGuess(unpack(secret, config), guess) }].map(({ marks }, row) => ({
      guess: text.slice(row * config.pegs, (row + 1) * config.pegs),
      marks,
    })),
  );
}

/** Enters the best guess that keeps the worst case or, where none can, the best of all. */
function enter(rows: Row[]): { guess: Code; total: number; keepsWorst: boolean } {
  const { codes } = findRemaining(config, rows);
  const played = rows.map((row) => row.guess);
  const search = createSearch(config, played, codes, Infinity);
  const safe = search(BOOK_WORST - rows.length);
  const plan = safe ?? search(config.tries - rows.length);
  if (!plan) throw new Error(`No plan after ${bookKey(rows)}`);
  if (codes.length > 2) book.set(bookKey(rows), plan.guess);
  return { ...plan, keepsWorst: safe !== undefined };
}

const secrets = allCodes(config);
const [best] = openings(config)
  .map((code) => unpack(code, config))
  .map((opening) => {
    const replies = sequels([], opening).map((rows) => ({ rows, ...enter(rows) }));
    const total = secrets.length + sum(replies.map((reply) => reply.total));
    const keepsWorst = replies.every((reply) => reply.keepsWorst);
    console.log(`${opening}: ${total} guesses, ${keepsWorst ? 'never' : 'sometimes'} over ${BOOK_WORST}`);
    return { opening, replies, total, keepsWorst };
  })
  .filter((line) => line.keepsWorst)
  .sort((one, other) => one.total - other.total);

book.set(bookKey([]), best.opening);
for (const { rows, guess } of best.replies) sequels(rows, guess).forEach(enter);

const large = { ...config, pegs: 5, colors: 8 };

/** The guesses that every remaining secret takes, from this one on, with the coach choosing the rest. */
function playOut(rows: Row[], guess: Code, remaining: Remaining): number {
  const totals = split(pack(guess), remaining.codes).map((codes) => {
    const next = [...rows, { guess, marks: markGuess(unpack(codes[0], large), guess) }];
    const left = { count: codes.length, codes };
    return playOut(next, chooseGuess(large, next, left).guess, left);
  });
  return remaining.count + sum(totals);
}

const [bestLarge] = openings(large)
  .map((code) => {
    const opening = unpack(code, large);
    const total = playOut([], opening, findRemaining(large, []));
    console.log(`${opening}: ${total} guesses`);
    return { opening, total };
  })
  .sort((one, other) => one.total - other.total);

const entries = [...book].map(([key, guess]) => `  '${key}': '${guess}',\n`).sort();
writeFileSync(
  new URL('../source/games/mastermind/solver/book-data.ts', import.meta.url),
  `// Written by scripts/mastermind-book.ts. A key is the rows so far, each as guess:black white.
export const BOOK: Readonly<Record<string, string | undefined>> = {
${entries.join('')}};

export const OPENING_5X8 = '${bestLarge.opening}';
`,
);
console.log(`${book.size} positions, opening with ${best.opening}`);
