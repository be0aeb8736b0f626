import { ms, row, runProgram } from './measure.js';

const { games, wins, seconds, interval, threads } = JSON.parse(
  runProgram('autoplay mines --level expert --deal safe --start 1,1 --games 50000 --seed bench --json'),
);
const [rate, low, high] = [wins / games, ...interval].map((share) => (100 * share).toFixed(2));
const perGame = (1000 * seconds * threads) / games;
row(
  `Expert win rate, ${games} games`,
  `${rate}% (${low} to ${high})`,
  'at least 40.5%; it takes a million games to compare with 41.13%',
  wins / games >= 0.405,
);
row(
  `Time a game on one core (${seconds.toFixed(0)} s on ${threads})`,
  ms(perGame),
  'at most 8 ms',
  perGame <= 8,
);
