/** The score between two players. It lasts for one sitting. */
import { sum } from '../../core/lists.js';
import type { Player } from '../../store/player.js';
import { type Finished, isAssisted } from '../../store/results.js';
import { table, tintedLines } from '../../ui/text/layout.js';
import type { Look } from '../../ui/text/look.js';
import { twoPlayersText } from './messages.js';

/** One of the two, with the rounds that they have guessed. A guest has no `player`. */
export type Seat = { readonly name: string; readonly player?: Player; readonly results: Finished[] };

/** A hint forfeits a round's points here too. */
export function roundPoints(result: Finished): number {
  return isAssisted(result) ? 0 : result.score;
}

export function totalOf({ results }: Seat): number {
  return sum(results.map(roundPoints));
}

/** Such as "Ana 30 – Luis 20". */
export function scoreOf(seats: readonly Seat[]): string {
  return seats.map((seat) => `${seat.name} ${totalOf(seat)}`).join(' – ');
}

export function scoreLines(look: Look, seats: readonly Seat[], width: number): string[] {
  const text = twoPlayersText[look.language];
  const ranked = seats.toSorted((one, other) => totalOf(other) - totalOf(one));
  const rows = ranked.map((seat) => {
    const won = seat.results.filter(({ outcome }) => outcome === 'won').length;
    return [seat.name, seat.results.length, won, totalOf(seat)] as const;
  });
  const [leader, other] = ranked;
  const verdict = totalOf(leader) > totalOf(other) ? text.wins(leader.name) : text.draw;
  const short = seats.find(({ results }) => seats.some((each) => each.results.length > results.length));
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
