/** A room among friends, for a visitor and for the host alike: waiting, starting a round, playing it, and its podium. */
import { clockTime, duration, percent } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { capital } from '../../core/text.js';
import { textWidth } from '../../core/width.js';
import { MARGIN, center } from '../../ui/text/layout.js';
import { type Tone, tint } from '../../ui/text/look.js';
import type { Choice } from '../../ui/ui.js';
import type { App } from '../contract.js';
import { offerOverGame } from '../menu/over-game.js';
import { actOnResult } from '../records/result-actions.js';
import { roomText } from './messages.js';
import { showRoomPage, untilClosed } from './page.js';
import type { Member, Room } from './room.js';
import { CalledAway, type Round, type Rounds, type Runner, placings } from './rounds.js';
import type { RoomInvitation, PersonRow, RoomAction, RoomView } from './view.js';

/** What the host has that a visitor has not. */
export type HostPowers = { readonly invitation: RoomInvitation; readonly actions: () => RoomAction[] };

/** The standings are drawn this often, and when someone finishes. At each move, everyone's keys would redraw every screen. */
const STANDINGS_EVERY_MS = 500;

/** An Enter that was meant for the game, and came as the round ended, must not take the podium from everyone. */
const PODIUM_MS = 1500;

function roundName({ entry, variant }: Pick<Round, 'entry' | 'variant'>, language: Language): string {
  return `${entry.title[language]} · ${entry.variantName(variant, language)}`;
}

function factsOf({ performance, hasLeft, member }: Runner, round: Round, language: Language): string[] {
  const text = roomText[language];
  const { status, share, tries, timeMs } = performance;
  const away = hasLeft || !member.isHere ? text.left : percent(share, language);
  const state = { won: duration(timeMs, language), lost: text.unsolved, playing: away }[status];
  return [state, tries > 0 ? round.contest.describeTries(tries, language) : ''];
}

/** The leaders, and always the player's own place. */
function tickerLine(round: Round, own: Runner, app: App, width: number): string {
  const look = app.look();
  const left = round.endsAt - app.clock.now();
  const deadline = round.runners.some(({ performance }) => performance.status === 'won')
    ? roomText[look.language].timeLeft(clockTime(Math.max(0, left)))
    : '';
  const items = placings(round).map(({ runner, place }) => ({
    isOwn: runner === own,
    text: `${place} ${runner.member.name} ${factsOf(runner, round, look.language)[0]}`,
  }));
  let free =
    width - 2 * MARGIN - textWidth(deadline) - 3 - textWidth(items.find(({ isOwn }) => isOwn)?.text ?? '');
  const shown = items.filter(({ isOwn, text }) => isOwn || (free -= textWidth(text) + 3) >= 0);
  const line = shown
    .map(({ isOwn, text }) => tint(look, isOwn ? 'title' : 'plain', text))
    .join(tint(look, 'faint', ' │ '));
  return center(deadline ? `${line}   ${tint(look, 'warn', deadline)}` : line, width);
}

async function runRound(app: App, room: Room, rounds: Rounds, round: Round, runner: Runner): Promise<void> {
  const text = roomText[app.language()];
  async function menu(): Promise<void> {
    if (runner.performance.status !== 'playing') throw new CalledAway();
    const page = { title: text.round(round.number), intro: text.clockRuns };
    if (await offerOverGame(app, page, { label: text.leaveRound })) throw new CalledAway();
  }
  let cancelTick = (): void => undefined;
  const countFinished = (): number =>
    round.runners.filter(({ performance }) => performance.status !== 'playing').length;
  let finished = 0;
  function showStandings(): void {
    cancelTick();
    finished = countFinished();
    // Every frame asks for the line, and it takes longer the more runners there are.
    const lines: string[] = [];
    app.ui.setTicker((width) => (lines[width] ??= tickerLine(round, runner, app, width)));
    cancelTick = app.clock.after(STANDINGS_EVERY_MS, showStandings);
  }
  const unsubscribe = room.subscribe(() => countFinished() > finished && showStandings());
  runner.hasPlayed = true;
  showStandings();
  try {
    await round.contest.play(app, round.puzzle, {
      isRound: true,
      menu,
      onProgress: (performance) => rounds.report(runner, performance),
      onResult: ({ id }) => (runner.resultId = id),
    });
  } finally {
    cancelTick();
    unsubscribe();
    app.ui.setTicker(undefined);
    app.ui.announce([]);
    if (runner.performance.status === 'playing' && round.phase !== 'over') rounds.leave(runner);
  }
}

async function review(app: App, runner: Runner | undefined): Promise<void> {
  if (runner?.resultId) await actOnResult(app, 'review', runner.resultId);
  else app.ui.tell(roomText[app.language()].nothingToReview);
}

async function chooseRound(app: App, rounds: Rounds): Promise<void> {
  const language = app.language();
  const choices: Choice<Pick<Round, 'entry' | 'variant'>>[] = [];
  for (const entry of app.games)
    for (const [index, variant] of ((await entry.contest?.())?.variants(language) ?? []).entries())
      choices.push({
        label: capital(entry.variantName(variant, language)),
        heading: index === 0 ? entry.title[language] : undefined,
        value: { entry, variant },
      });
  const last = rounds.current();
  const initial = Math.max(
    0,
    choices.findIndex(({ value }) => value.entry === last?.entry && value.variant === last.variant),
  );
  const chosen = await app.ui.choose({
    title: `${roomText[language].title} · ${roomText[language].newRound}`,
    choices,
    initial,
  });
  if (chosen) await rounds.start(chosen.entry, chosen.variant, language);
}

function waitingView(room: Room, own: Member, language: Language): Pick<RoomView, 'headline' | 'rows'> {
  const text = roomText[language];
  const stateOf = ({ isHere, takesPart, isHost }: Member): string => {
    if (!isHere) return text.dropped;
    return takesPart ? '' : isHost ? text.watches : text.playsAlone;
  };
  const members = room.members();
  return {
    headline: text.present(members.filter(({ isHere }) => isHere).length),
    rows: members.map((member) => ({
      name: member.name,
      facts: [stateOf(member)],
      tone: member === own ? 'title' : member.isHere ? 'plain' : 'dim',
    })),
  };
}

function standingsView(
  room: Room,
  rounds: Rounds,
  round: Round,
  own: Member,
  language: Language,
): Pick<RoomView, 'headline' | 'rows' | 'podium'> {
  const text = roomText[language];
  const isOver = round.phase === 'over';
  const toneOf = (member: Member): Tone => (member.player.id === own.player.id ? 'title' : 'plain');
  const placed = placings(round);
  const rows = placed.map(({ runner, place, points }): PersonRow => ({
    place,
    name: runner.member.name,
    share: isOver ? undefined : runner.performance.share,
    facts: [
      ...factsOf(runner, round, language),
      ...(isOver ? [text.points(points, rounds.scoreOf(runner.member.player))] : []),
    ],
    tone: toneOf(runner.member),
  }));
  const others = room
    .members()
    .filter(
      ({ player, isHere }) => isHere && !round.runners.some(({ member }) => member.player.id === player.id),
    )
    .map((member): PersonRow => ({
      name: member.name,
      facts: [text.watches, '', ...(isOver ? [text.points(0, rounds.scoreOf(member.player))] : [])],
      tone: toneOf(member),
    }));
  const winners = rows.filter((_, index) => placed[index].points > 0);
  return {
    headline: isOver
      ? text.roundOver(
          round.number,
          winners.filter(({ place }) => place === 1).map(({ name }) => name),
        )
      : text.underWay(round.number),
    podium: isOver ? winners.slice(0, 3) : undefined,
    rows: [...rows, ...others],
  };
}

/** Runs until the member leaves the room's page. */
export async function lobby(room: Room, rounds: Rounds, member: Member, host?: HostPowers): Promise<void> {
  const { app } = member;
  const ownRunner = (): Runner | undefined =>
    rounds.current()?.runners.find((runner) => runner.member === member);

  function actions(round: Round | undefined): RoomAction[] {
    const text = roomText[app.language()];

    const leave: RoomAction[] = host?.actions() ?? [
      { key: 'escape', label: text.playAlone, run: () => 'close' },
    ];
    if (round && round.phase !== 'over')
      return host ? [{ key: 't', label: text.endRound, run: rounds.end }, ...leave] : leave;
    if (!round)
      return [{ key: 'enter', label: text.startRound, run: () => chooseRound(app, rounds) }, ...leave];

    return [
      {
        key: 'enter',
        label: text.anotherRound,
        run: async () =>
          app.clock.now() >= round.endsAt + PODIUM_MS &&
          rounds.start(round.entry, round.variant, app.language()),
      },
      { key: 'j', label: text.otherGame, run: () => chooseRound(app, rounds) },
      ...(ownRunner()?.hasPlayed
        ? [{ key: 'v', label: text.review, run: () => review(app, ownRunner()) }]
        : []),
      ...leave,
    ];
  }

  function view(): RoomView {
    const language = app.language();
    const text = roomText[language];
    const round = rounds.current();
    const common = { actions: actions(round), detail: round && roundName(round, language) };
    if (!round)
      return {
        ...common,
        ...waitingView(room, member, language),
        invitation: host?.invitation,
        note: text.anyoneStarts,
      };
    if (round.phase === 'countdown' && ownRunner()) {
      const digit = Math.ceil((round.startsAt - app.clock.now()) / 1000);
      return {
        ...common,
        digit,
        headline: `${text.round(round.number)} · ${roundName(round, language)}`,
        rows: [],
        note: text.ranksBy[round.contest.ranksBy],
      };
    }
    const waiting = ownRunner() ? text.waitsForOthers : text.nextIsYours;
    const note = round.phase !== 'over' && member.takesPart ? waiting : undefined;
    return { ...common, ...standingsView(room, rounds, round, member, language), note };
  }

  member.takesPart = true;
  room.notify();
  try {
    await untilClosed(async () => {
      const [round, runner] = [rounds.current(), ownRunner()];
      if (round?.phase !== 'playing' || !runner || runner.hasPlayed || runner.hasLeft)
        return showRoomPage(app, room, view);
      await runRound(app, room, rounds, round, runner);
      return true;
    });
  } finally {
    member.takesPart = false;
    const runner = ownRunner();
    if (runner && !runner.hasPlayed) rounds.leave(runner);
    room.notify();
  }
}
