/** The score between two players. */
import { sum } from '../../core/lists.js';
import type { Player } from '../../store/player.js';
import { type Finished, isAssisted } from '../../store/results.js';
import { table, tintedLines } from '../../ui/text/layout.js';
import type { Look } from '../../ui/text/look.js';
import { twoPlayersText } from './messages.js';

type Scored = { readonly isWon: boolean; readonly points: number };

/** One of the two, with the rounds that they have guessed. A guest has no `player`. */
export type Seat = { readonly name: string; readonly player?: Player; readonly rounds: Scored[] };

/** A hint forfeits a round's points here too. */
export function scored(result: Finished): Scored {
  return { isWon: result.outcome === 'won', points: isAssisted(result) ? 0 : result.score };
}

export function totalOf({ rounds }: Seat): number {
  return sum(rounds.map(({ points }) => points));
}

/** Such as "Ana 30 – Luis 20". */
export function scoreOf(seats: readonly Seat[]): string {
  return seats.map((seat) => `${seat.name} ${totalOf(seat)}`).join(' – ');
}

export function scoreLines(look: Look, seats: readonly Seat[], width: number): string[] {
  const text = twoPlayersText[look.language];
  const ranked = seats.toSorted((one, other) => totalOf(other) - totalOf(one));
  const rows = ranked.map((seat) => {
    const won = seat.rounds.filter(({ isWon }) => isWon).length;
    return [seat.name, seat.rounds.length, won, totalOf(seat)] as const;
  });
  const [leader, other] = ranked;
  const verdict = totalOf(leader) > totalOf(other) ? text.wins(leader.name) : text.draw;
  const short = seats.find(({ rounds }) => seats.some((each) => each.rounds.length > rounds.length));
  return [
    ...tintedLines(look, 'good', verdict, width),
    '',
    ...(look.screenReader
      ? rows.map((row) => text.row(...row))
      : table(
          look,
          text.headings,
          rows.map((row) => row.map(String)),
          'lrrr',
        )),
    ...(short ? ['', ...tintedLines(look, 'dim', text.uneven(short.name), width)] : []),
  ];
}
