/** A class at one keyboard: one pupil after another, with the marks between their turns. */
import type { App } from '../../../arcade/contract.js';
import { ownSaves } from '../../../arcade/matches/open-match.js';
import { askUntilValid } from '../../../arcade/menu/action-menu.js';
import { offerOverGame } from '../../../arcade/menu/over-game.js';
import { playersText } from '../../../arcade/messages/players.js';
import { pickPlayer } from '../../../arcade/players/pick-player.js';
import { trySignIn } from '../../../arcade/players/sign-in.js';
import { fail, ok } from '../../../core/result.js';
import { parseInteger } from '../../../core/text.js';
import { type Player, checkNick } from '../../../store/player.js';
import type { Finished } from '../../../store/results.js';
import { columns, lineOfRow } from '../../../ui/text/layout.js';
import type { Page } from '../../../ui/ui.js';
import { ROUNDS } from '../flow/list.js';
import { classText, marksText } from '../messages/class.js';
import type { ClassGame, ClassOptions } from './class-game.js';
import { classFolders, joinFolders, marksFor, showMarks } from './marks-page.js';
import { type PupilRound, firstTurn } from './marks.js';
import { nameKey, plainName } from './names.js';
import { playerFor, pupilsIn } from './pupils.js';
import { type Roster, chooseRoster, rememberRoster, rememberedRosters } from './roster.js';
import { type ListLog, openListLog, sittingRounds } from './rounds.js';
import { pupilLines } from './sheet.js';
import { wordKey } from './versions.js';

type Sitting = {
  readonly app: App;
  readonly game: ClassGame;
  readonly title: string;
  readonly rounds: number;
  readonly roster?: Roster;
  /** Nobody named this roster, so a name that is not in it is taken too. */
  readonly isAssumed: boolean;
  readonly teacher?: Player;
  readonly log?: ListLog;
  readonly since: number;
  readonly results: Finished[];
  readonly seen: string[];
};

function roundsOf({ app, game, log, results, rounds }: Sitting): PupilRound[] {
  if (!log) return joinFolders([[app.folder, sittingRounds(game, results, rounds)]]);
  return joinFolders(
    classFolders(app.folder).map((folder) => [
      folder,
      log.rounds(folder, folder === app.folder ? results : []),
    ]),
  );
}

function ownRounds(all: readonly PupilRound[], key: string | undefined): PupilRound[] {
  return all.filter(({ pupil }) => pupil.key === key);
}

/** The key of the pupil who is playing. */
function currentKey({ folder, player }: App): string | undefined {
  return player && pupilsIn(folder).get(player.id)?.key;
}

// Whose turn it is.

/** Line mode takes a number, a name, or the start of one name alone. */
function typeName(
  { app, title, rounds, isAssumed }: Sitting,
  names: readonly string[],
  detailOf: (name: string) => string | undefined,
): Promise<string | undefined> {
  const text = classText[app.language()];
  const rows = names.map((name, index) => [` ${index + 1}`, name, detailOf(name) ?? '']);
  const intro = [
    `${text.turnIntro(rounds)} ${text.markIntro} ${text.lineEnd}`,
    ...columns(rows, 'rll'),
    text.numberOrName,
  ].join('\n');
  const question = { title: `${title} · ${text.whoseTurn}`, intro, label: playersText[app.language()].name };
  return askUntilValid<string | undefined>(app, question, (typed) => {
    const plain = plainName(typed);
    if (plain === '') return ok(undefined);
    const number = parseInteger(typed);
    const known = names.find((name) => nameKey(name) === nameKey(typed)) ?? names[(number ?? 0) - 1];
    if (known) return ok(known);
    const nick = checkNick(typed);
    if (isAssumed && nick.ok && number === undefined && !plain.startsWith('/')) return nick;
    const alike = names.filter((name) => ` ${plainName(name)} `.includes(` ${plain} `));
    return alike.length === 1 ? ok(alike[0]) : fail(alike.length > 1 ? text.severalPupils : text.noSuchPupil);
  });
}

/** Signs the next pupil in. False ends the class. */
async function pickPupil(sitting: Sitting): Promise<boolean> {
  const { app, roster, teacher, rounds } = sitting;
  const text = classText[app.language()];
  const all = roundsOf(sitting);
  const hasPlayed = (key: string | undefined): boolean => firstTurn(ownRounds(all, key)).isOver;
  const picking = {
    title: `${sitting.title} · ${text.whoseTurn}`,
    intro: `${text.turnIntro(rounds)}\n${text.markIntro}`,
    back: text.endClass,
  };
  if (!roster) {
    const pupils = pupilsIn(app.folder);
    return pickPlayer(app, {
      ...picking,
      typingHelp: text.lineEnd,
      isListed: ({ id }) => id !== teacher?.id,
      detailOf: ({ id }) => (hasPlayed(pupils.get(id)?.key) ? text.hasPlayed : undefined),
      initial: ({ id }) => !hasPlayed(pupils.get(id)?.key),
    });
  }
  const { names } = roster;
  const detailOf = (name: string): string | undefined =>
    hasPlayed(nameKey(name)) ? text.hasPlayed : undefined;
  // The cursor goes on down the list, past those who are absent.
  const last = names.map(nameKey).indexOf(currentKey(app) ?? '');
  const waiting = names.flatMap((name, index) => (detailOf(name) ? [] : index));
  const choices = names.map((name) => ({ label: name, detail: detailOf(name), value: name }));
  const initial = waiting.find((index) => index > last) ?? waiting[0];
  for (;;) {
    const name = await app.ui.converse({
      byMenus: () => app.ui.choose({ ...picking, choices, initial }),
      byPrompts: () => typeName(sitting, names, detailOf),
    });
    if (name === undefined) return false;
    const player = playerFor(app.folder, name, app.clock.date(), teacher);
    app.player = undefined;
    if (!player) app.ui.warn(playersText[app.language()].asGuest(name));
    if (!player || (await trySignIn(app, player.nick))) return true;
  }
}

// A turn.

class TurnEnded extends Error {}

/** A pupil can end their turn, but neither the class nor a round that is going badly. */
async function turnMenu({ app, title }: Sitting): Promise<void> {
  const text = classText[app.language()];
  const endTurn = { label: text.endTurn, about: text.roundWaits };
  if (await offerOverGame(app, { title, aside: app.player?.nick }, endTurn)) throw new TurnEnded();
}

/** A first turn that was cut short goes on where it stopped, and any turn with the round that was left unfinished. */
async function playTurn(sitting: Sitting): Promise<void> {
  const { app, game, log, results, seen } = sitting;
  const own = ownRounds(roundsOf(sitting), currentKey(app));
  const first = firstTurn(own);
  if (app.player && first.isOver) app.ui.tell(classText[app.language()].secondTurn(app.player.nick), 'warn');
  const begun = first.isOver ? [] : first.rounds.filter(({ marking }) => marking.isClass);
  const rounds = begun.at(0)?.marking.turn ?? sitting.rounds;
  const earlier = begun.map(({ result }) => result);
  const known = new Set(own.map(({ marking }) => wordKey(marking.word)));
  const knows = (word: string): boolean => known.has(wordKey(word));
  let save = ownSaves(app).find(
    (each) =>
      each.game === game.name && (log ? log.wordOf(app.folder, each) : each.startedAt >= sitting.since),
  );
  function onFinish(result: Finished): void {
    results.push(result);
    earlier.push(result);
    known.add(wordKey(log?.wordOf(app.folder, result) ?? ''));
  }
  const common = {
    knows,
    isWanted: (word: string) => !knows(word),
    seen,
    earlier,
    onFinish,
    menu: () => turnMenu(sitting),
  };
  try {
    for (let round = begun.length + 1; round <= rounds; round++, save = undefined)
      if (!(await game.play(app, { ...common, save, turn: { round, rounds } }))) return;
  } catch (error) {
    if (!(error instanceof TurnEnded)) throw error;
  }
}

// Between turns, and at the end.

function rosterOfSheet({ roster, isAssumed }: Sitting): Roster | undefined {
  return isAssumed ? undefined : roster;
}

/**
 * Points depend on the words dealt, so a list's class is shown its marks instead. Scripts that name no class have
 * always had the points.
 */
function showPoints(
  sitting: Sitting,
  step: Partial<Page>,
  instead: () => Promise<unknown>,
): Promise<unknown> {
  const { app, game, results, rounds, teacher } = sitting;
  const { points } = game;
  if (!points || (game.list && rosterOfSheet(sitting))) return instead();
  const keys = rosterOfSheet(sitting)?.names.map(nameKey);
  const pupils = pupilsIn(app.folder);
  const isPupil = (id: string | null): boolean =>
    results.some(({ player }) => player === id) ||
    (id !== teacher?.id && (keys?.includes(pupils.get(id)?.key ?? '') ?? true));
  const show = (): Promise<unknown> =>
    app.ui.show({ ...points.page(app, results, { rounds, isPupil }), ...step });
  return app.ui.converse({ byMenus: game.list ? instead : show, byPrompts: show });
}

/** The standings leave out the words, which the pupils who are waiting may be dealt. */
function showStandings(sitting: Sitting): Promise<unknown> {
  const { app, title } = sitting;
  const next = classText[app.language()].nextPupil;
  return showPoints(sitting, { next }, async () => {
    const marks = await marksFor(app, roundsOf(sitting), rosterOfSheet(sitting));
    const own = currentKey(app);
    const place = marks.pupils.findIndex(({ name }) => nameKey(name) === own);
    await app.ui.show({
      title: `${title} · ${marksText[app.language()].title}`,
      lines: (width) => pupilLines(app.look(), marks, width, marks.pupils[place]?.name),
      pinned: lineOfRow(app.look(), place),
      next,
      printed: { next: undefined },
    });
  });
}

async function close(sitting: Sitting): Promise<void> {
  const { app, game, title, roster } = sitting;
  await showPoints(sitting, { next: marksText[app.language()].goOn }, () => Promise.resolve());
  const marks = await marksFor(app, roundsOf(sitting), rosterOfSheet(sitting));
  await showMarks(app, { game: title, marks, sources: [game.list?.path, roster?.path] });
  if (game.points) await app.ui.show(game.points.credits(app));
}

/** A teacher who has classes is asked which this is, and a script gets the latest. */
export async function playClass(app: App, game: ClassGame, options: ClassOptions): Promise<void> {
  const title = game.title[app.language()];
  const latest = options.roster === undefined ? (await rememberedRosters(app)).at(0) : undefined;
  const isAssumed = latest !== undefined && !app.ui.hasKeyboard;
  const roster = latest && !isAssumed ? await chooseRoster(app, title) : (latest ?? options.roster ?? null);
  if (roster === undefined) return;
  if (roster) rememberRoster(app, roster);
  const sitting: Sitting = {
    app,
    game,
    title,
    rounds: options.rounds ?? ROUNDS.usual,
    roster: roster ?? undefined,
    isAssumed,
    teacher: app.player,
    log: game.list && openListLog(game, game.list.words),
    since: app.clock.date(),
    results: [],
    seen: [],
  };
  try {
    while (await pickPupil(sitting)) {
      await playTurn(sitting);
      if (sitting.results.length > 0) await showStandings(sitting);
    }
    app.player = undefined;
    if (sitting.results.length > 0) await close(sitting);
  } finally {
    app.player = sitting.teacher;
  }
}
