/** A list set for a class whose pupils each have a screen. */
import { basename } from 'node:path';
import type { App, Call, Classwork } from '../../../arcade/contract.js';
import { ownSaves } from '../../../arcade/matches/open-match.js';
import { usageFault } from '../../../core/fault.js';
import { createRandom, sample } from '../../../core/random.js';
import { excerpt } from '../../../core/text.js';
import type { Folder } from '../../../store/folder.js';
import type { Player } from '../../../store/player.js';
import type { Finished } from '../../../store/results.js';
import { type OpenedList, ROUNDS } from '../flow/list.js';
import { type ListGame, askRounds, openList } from '../flow/open-list.js';
import { classText } from '../messages/class.js';
import type { ClassGame, ClassList, ClassOptions } from './class-game.js';
import { showListMarks } from './marks-page.js';
import { playerFor } from './pupils.js';
import { type Roster, chooseRoster, rememberRoster, rememberedRosters } from './roster.js';
import { openListLog } from './rounds.js';
import { wordKey } from './versions.js';

type ListedGame = ClassGame & { readonly list: ClassList };
function distinctWords({ inPlay }: ClassList): string[] {
  const byKey = new Map(inPlay.map((word) => [wordKey(word), word]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key) ?? key);
}

type Options = { readonly rounds?: number; readonly roster?: Roster; readonly seed?: string };

/** Without a seed the order comes from the words, so a room that is opened again goes on with the same. */
function classwork(
  game: ListedGame,
  { clock }: Pick<App, 'clock'>,
  { rounds = ROUNDS.most, roster, seed }: Options,
): Classwork {
  const { list } = game;
  const log = openListLog(game, list.words);
  const pool = distinctWords(list);
  const order = sample(
    pool,
    Math.min(rounds, pool.length),
    createRandom(seed ?? pool.map(wordKey).join()),
  ).map(wordKey);

  function finishedBy(folder: Folder, player: Player | undefined): Map<string, Finished> {
    const own = log.rounds(folder).filter(({ result }) => result.player === (player?.id ?? null));
    return new Map(own.map(({ marking, result }) => [wordKey(marking.word), result]));
  }

  return {
    title: excerpt(basename(list.path)),
    pupils: roster?.names ?? [],
    words: order.length,
    playerFor: (folder, name) => playerFor(folder, name, clock.date()),
    async playWord(app, index, terms) {
      const finished = finishedBy(app.folder, app.player);
      const isWanted = (word: string): boolean => wordKey(word) === order[index];
      let result: Finished | undefined;
      await game.play(app, {
        ...terms,
        turn: { round: index + 1, rounds: order.length },
        save: ownSaves(app).find(
          (save) => save.game === game.name && isWanted(log.wordOf(app.folder, save) ?? ''),
        ),
        isWanted,
        knows: (word) => finished.has(wordKey(word)),
        seen: [],
        earlier: [...finished.values()],
        onFinish: (ended) => (result = ended),
      });
      return result;
    },
    played(folder, player) {
      const finished = finishedBy(folder, player);
      return order.flatMap((key, index) => (finished.has(key) ? index : []));
    },
    showMarks: (app, folder) => showListMarks(app, { game, list, log }, roster, [folder]),
  };
}

/** Without `--pupils`, the class is the one that was used last, if there is any. */
export async function classworkFromCommand(
  call: Call,
  game: ClassGame,
  { rounds, roster: named }: ClassOptions,
): Promise<Classwork> {
  const { context } = call;
  const { list } = game;
  if (!list) throw usageFault(classText[call.language].needsWords);
  const roster = named ?? (await rememberedRosters(context)).at(0);
  if (roster) rememberRoster(context, roster);
  return classwork({ ...game, list }, context, { rounds, roster, seed: context.flags.seed });
}

/** Asks for the class and the number of words. Nothing if the teacher backs out. */
async function askClasswork(app: App, game: ListedGame): Promise<Classwork | undefined> {
  const title = game.title[app.language()];
  const most = Math.min(ROUNDS.most, distinctWords(game.list).length);
  const label = classText[app.language()].howManyWords(most);
  for (;;) {
    const roster = await chooseRoster(app, title);
    if (roster === undefined) return undefined;
    const rounds = await askRounds(app, { title, label }, { usual: most, most });
    if (rounds) return classwork(game, app, { rounds, roster: roster ?? undefined });
  }
}

/** Asks for the list first, and `gameWith` makes the game of it. */
export async function classworkFromMenu(
  app: App,
  listGame: ListGame,
  gameWith: (list: OpenedList) => ClassGame,
): Promise<Classwork | undefined> {
  for (;;) {
    const opened = app.files && (await openList(app, app.files, listGame));
    if (!opened) return undefined;
    const { list, ...game } = gameWith(opened);
    const work = list && (await askClasswork(app, { ...game, list }));
    if (work) return work;
  }
}
