/** Two players at one keyboard, who take turns to set a secret and to guess it. */
import { newId } from '../../store/ids.js';
import { hasSave } from '../../store/matches.js';
import type { Finished } from '../../store/results.js';
import type { App, Game, MoveLog } from '../contract.js';
import { Leave } from '../leave.js';
import { newMatch } from '../matches/open-match.js';
import { playMatch } from '../matches/play-match.js';
import type { OpenMatch } from '../matches/recorder.js';
import { matchText } from '../messages/match.js';
import { twoPlayersText } from './messages.js';
import { type Seat, scoreLines, scoreOf, scored, totalOf } from './score.js';
import { keepSeats, keptSeats, takeSeats } from './seats.js';
import { type SecretKind, type SetSecret, setSecret } from './set-secret.js';

/** What a game's screen is told of a turn. */
type Turn = {
  /** Which of the guesser's rounds this is, from 1. */
  readonly round: number;
  /** What Enter leads to once it is over. */
  readonly next: string;
};

type TwoPlayers<State extends MoveLog, Action, Data> = {
  readonly game: Game<State, Action, Data>;
  readonly kind: SecretKind;
  /** `points` are those that the guesser has so far. */
  readonly start: (set: SetSecret, points: number) => State;
  readonly dataFor: (match: OpenMatch<State>, turn: Turn) => Data;
  /** For each player. Without it they go on for as long as they like. */
  readonly rounds?: number;
  /** A saved round of whoever is signed in, which the turns go on from. */
  readonly resumed?: OpenMatch<State>;
  /** The game's own flow has settled who the first player is, even if that is a guest. */
  readonly isIdentified?: boolean;
};

/** It ends on the score. False if no round was finished, so that there was none to show. */
export async function playTwoPlayers<State extends MoveLog, Action, Data>(
  app: App,
  { game, kind, start, dataFor, rounds = Infinity, resumed, isIdentified }: TwoPlayers<State, Action, Data>,
): Promise<boolean> {
  const language = app.language();
  const text = twoPlayersText[language];
  const title = `${game.title[language]} · ${text.title}`;
  const seats =
    (await keptSeats(app, game.name, resumed?.id)) ??
    (await takeSeats(app, title, isIdentified || resumed !== undefined));
  if (!seats) return false;
  const [first, second] = seats;
  const hasScore = (): boolean => first.rounds.length + second.rounds.length > 0;
  let isSaved = (): boolean => false;

  async function deal(guesser: Seat, setter: Seat): Promise<OpenMatch<State> | undefined> {
    const score = hasScore() ? text.scoreLine(scoreOf([first, second])) : undefined;
    const set = await setSecret(app, { title, kind, setter: setter.name, guesser: guesser.name }, score);
    return set && newMatch(app, start(set, totalOf(guesser)), true);
  }

  function newsOf(guesser: Seat, result: Finished): string[] {
    const round = scored(result);
    const after = [first, second].map((seat) =>
      seat === guesser ? { ...seat, rounds: [...seat.rounds, round] } : seat,
    );
    const { points } = round;
    return [
      ...(points > 0 ? [matchText[language].points(points, guesser.name)] : []),
      text.scoreLine(scoreOf(after)),
    ];
  }

  async function playTurns(): Promise<void> {
    const begun = first.rounds.length + second.rounds.length;
    const turns = Math.max(2 * rounds, begun + 1);
    for (let turn = begun; turn < turns; turn++) {
      const [guesser, setter] = turn % 2 === 0 ? [first, second] : [second, first];
      const match = (turn === begun && resumed) || (await deal(guesser, setter));
      if (!match) return;
      const { id = newId() } = match;
      const next = turn === turns - 1 ? text.score.toLowerCase() : text.turnOf(setter.name);
      app.player = guesser.player;
      keepSeats(app, game.name, id, [first, second]);
      isSaved = () => hasSave(app.folder, id);
      const { exit } = await playMatch(
        app,
        game,
        { ...match, id },
        {
          data: dataFor(match, { round: Math.floor(turn / 2) + 1, next }),
          occasion: text.against(guesser.name, setter.name),
          isQuiet: true,
          news: (result) => newsOf(guesser, result),
          onFinish: (result) => guesser.rounds.push(scored(result)),
        },
      );
      if (exit === 'done') return;
    }
  }

  async function showScore(): Promise<void> {
    if (!hasScore()) return;
    await app.ui.show({
      title: `${game.title[language]} · ${text.score}`,
      lines: (width) => scoreLines(app.look(), [first, second], width),
      next: text.goOn,
      printed: { next: undefined },
    });
  }

  try {
    await playTurns();
    await showScore();
    return hasScore();
  } catch (error) {
    if (error instanceof Leave && error.to === 'back' && !isSaved()) await showScore();
    throw error;
  } finally {
    // The second player stays signed in only to find the round that they have saved.
    if (app.player === second.player && !isSaved()) app.player = first.player;
  }
}
