/** Who the two players are. They and their score are kept, for as long as a saved round may go on from them. */
import * as v from 'valibot';
import { listPlayers } from '../../store/players.js';
import type { App } from '../contract.js';
import { backLabel } from '../leave.js';
import { pickPlayer } from '../players/pick-player.js';
import { provesToBe } from '../players/sign-in.js';
import { type Setting, noteSetting } from '../settings/setting.js';
import { twoPlayersText } from './messages.js';
import type { Seat } from './score.js';

/** In the order in which they guess. */
type Seats = readonly [Seat, Seat];

const seatSchema = v.object({
  player: v.optional(v.string()),
  rounds: v.array(v.object({ isWon: v.boolean(), points: v.pipe(v.number(), v.safeInteger()) })),
});

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ match: v.string(), seats: v.tuple([seatSchema, seatSchema]) }),
);

function noteOf(game: string): Setting<string> {
  return noteSetting(`${game}.two-players`);
}

function seatOf(app: App, index: number, player: Seat['player'], rounds: Seat['rounds'] = []): Seat {
  return { name: player?.nick ?? twoPlayersText[app.language()].seat(index + 1), player, rounds };
}

/** `match` is the round that is about to be played. */
export function keepSeats(app: App, game: string, match: string, seats: Seats): void {
  const kept = seats.map(({ player, rounds }) => ({ player: player?.id, rounds }));
  app.settings.set(noteOf(game), JSON.stringify({ match, seats: kept }));
}

/** Nothing if others have played since, if one of the two is gone, or if a password is not given. */
export async function keptSeats(app: App, game: string, match?: string): Promise<Seats | undefined> {
  const kept = v.safeParse(keptSchema, app.settings.get(noteOf(game)));
  if (!kept.success || kept.output.match !== match) return undefined;
  const seats: Seat[] = [];
  for (const { player: id, rounds } of kept.output.seats) {
    const player = listPlayers(app.folder).find((each) => each.id === id);
    if (id !== undefined && id !== app.player?.id && !(player && (await provesToBe(app, player))))
      return undefined;
    seats.push(seatOf(app, seats.length, player, rounds));
  }
  const [first, second] = seats;
  const guesser = first.rounds.length > second.rounds.length ? second : first;
  return guesser.player?.id === app.player?.id ? [first, second] : undefined;
}

/** Whoever is signed in guesses first. Nothing if they back out. */
export async function takeSeats(app: App, title: string, isIdentified = false): Promise<Seats | undefined> {
  const text = twoPlayersText[app.language()];
  const picking = { title, allowsGuest: true, back: backLabel(app) };
  if (!app.player && !isIdentified && !(await pickPlayer(app, { ...picking, intro: text.whoFirst })))
    return undefined;
  const first = seatOf(app, 0, app.player);
  const isListed = ({ id }: { id: string }): boolean => id !== first.player?.id;
  while (await pickPlayer(app, { ...picking, intro: text.whoSecond(first.name), isListed })) {
    const second = seatOf(app, 1, app.player);
    app.player = first.player;
    if (!second.player || isListed(second.player)) return [first, second];
    app.ui.tell(text.same(first.name), 'bad');
  }
  return undefined;
}
