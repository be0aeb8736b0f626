/** Spoils a sound file of every format in many ways, and reads each. It is run as a process, under a cap on time and memory. */
import { LANGUAGES } from '../../../../source/core/language.js';
import { createRandom, pick } from '../../../../source/core/random.js';
import { printable } from '../../../../source/core/text.js';
import { parseBoard } from '../../../../source/games/minesweeper/formats/board.js';
import { parseRecording } from '../../../../source/games/minesweeper/formats/recording.js';
import { describeFormatProblem } from '../../../../source/games/minesweeper/formats/messages.js';
import { weighRecording } from '../../../../source/games/minesweeper/explain/judge/weigh.js';
import { WRITERS, click } from './replay-files.js';

const random = createRandom(process.argv[3] ?? 'fuzz');
const mines = ['*...*', '.....', '.....', '*.*..'].map((row) => [...row].map((cell) => cell === '*'));
const events = [
  ...click(0, 'l', 1, 2),
  ...click(500, 'r', 0, 0),
  ...click(900, 'm', 1, 1),
  ...click(70_000, 'l', 3, 0),
];

const FILES = [
  ...Object.values(WRITERS).map((write) => write({ mines, events, earlyFlags: [[3, 2]] })),
  '💣 1️⃣ ⬜\n1️⃣ 1️⃣ ⬜\n',
  '||:bomb:|| ||:one:||\n||:one:|| ||:one:||\n',
  'https://example.org/js/mines.html#4x4%3A3%2C3%2C8000',
  'SAVEFILE:1:x\nGAME    :5:Mines\nCPARAMS :5:4x4n1\nDESC    :9:3,3,u8000\n',
].map((file) => Buffer.from(file));

/** Lengths and counts go wrong with extreme bytes and long numbers; patterns, with a piece many times over. */
function spoil(file: Buffer): Buffer {
  const from = random.below(file.length + 1);
  const to = from + 1 + random.below(8);
  const piece = file.subarray(from, to);
  const changed = pick(
    [
      () => Buffer.alloc(0),
      () => Buffer.of(random.below(256)),
      () => Buffer.alloc(piece.length, pick([0, 1, 127, 255], random)),
      () => Buffer.from('9'.repeat(1 + random.below(20))),
      () => Buffer.concat(Array(pick([2, 2, 50, 3000], random)).fill(piece)),
    ],
    random,
  )();
  return Buffer.concat([file.subarray(0, from), changed, file.subarray(random.below(12) ? to : file.length)]);
}

const counts = { games: 0, boards: 0, refusals: 0 };
for (let left = Number(process.argv[2]); left > 0; left--) {
  let file: Buffer = pick(FILES, random);
  for (let times = 1 + random.below(3); times > 0; times--) file = spoil(file);
  const [game, board] = [parseRecording(file), parseBoard(file)];
  if (game.ok) weighRecording(game.value);
  counts[game.ok ? 'games' : board.ok ? 'boards' : 'refusals']++;
  const texts = [game, board].flatMap((parsed) =>
    parsed.ok ? [] : LANGUAGES.map((language) => describeFormatProblem(parsed.error, language)),
  );
  const isClear = texts.every((text) => text.length < 400 && !/undefined|NaN/.test(text));
  if (game.ok) texts.push(game.value.player ?? '', game.value.program ?? '');
  if (!isClear || texts.some((text) => text !== printable(text)))
    throw new Error(`${JSON.stringify(texts)} for ${file.toString('base64')}`);
}
console.log(JSON.stringify(counts));
