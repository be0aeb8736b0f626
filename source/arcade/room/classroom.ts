/** A room for a class: the pupils play the teacher's list, each at their own pace or word by word together. */
import type { Language } from '../../core/language.js';
import { range } from '../../core/lists.js';
import type { App, Classwork, Performance } from '../contract.js';
import { offerOverGame } from '../menu/over-game.js';
import { settingsText } from '../messages/settings.js';
import { settingsPage } from '../settings/settings-page.js';
import type { HostPowers } from './lobby.js';
import { roomText } from './messages.js';
import { showRoomPage, untilClosed } from './page.js';
import type { Member, Room } from './room.js';
import { CalledAway, UNBEGUN } from './rounds.js';
import type { PersonRow, RoomAction, RoomView } from './view.js';

/** A pupil who has found nothing for this long, or has missed this often in one word, could do with help. */
const STUCK_MS = 45_000;
const STUCK_TRIES = 4;

type Desk = {
  /** The words that they have finished. */
  played: readonly number[];
  /** The word in hand, and since when it has stood as it does. */
  now?: { readonly performance: Performance; readonly since: number };
};

export type Classroom = {
  readonly work: Classwork;
  /** `giveUpName` is for a pupil who has picked someone else's. */
  readonly pupil: (member: Member, giveUpName: () => never) => Promise<void>;
  /** Runs until the teacher closes the room. */
  readonly teacher: (app: App, host: HostPowers) => Promise<void>;
  readonly beginAtOwnPace: () => void;
};

export function createClassroom(room: Room, work: Classwork): Classroom {
  const { clock, folder } = room;
  const desks = new Map<string, Desk>();
  /** A number is the word that everyone is on. */
  let pace: 'waiting' | 'own' | 'over' | number = 'waiting';

  const memberNamed = (name: string): Member | undefined => room.members().find((each) => each.name === name);

  function setPace(next: typeof pace): void {
    const keepsWord = typeof pace === 'number' && next === 'own';
    pace = next;
    for (const { app, name } of room.members())
      if (!keepsWord || !desks.get(name)?.now) app.ui.interrupt(new CalledAway());
    room.notify();
  }

  function nextWord({ played }: Desk): number | undefined {
    const open = pace === 'own' ? range(work.words) : typeof pace === 'number' ? [pace] : [];
    return open.find((index) => !played.includes(index));
  }

  async function pupil({ app, name, player }: Member, giveUpName: () => never): Promise<void> {
    const desk: Desk = { played: work.played(folder, player) };
    desks.set(name, desk);
    room.notify();
    const settings = (): Promise<void> => settingsPage(app);

    /** Only before a first move, which would be in the other's marks. */
    function wrongName(): RoomAction[] {
      const { share = 0, tries = 0 } = desk.now?.performance ?? {};
      if (desk.played.length + share + tries > 0) return [];
      const run = (): never => {
        desks.delete(name);
        giveUpName();
      };
      return [{ key: 'n', label: roomText[app.language()].notMe, run }];
    }

    function onProgress(performance: Performance): void {
      const { now } = desk;
      desk.now = {
        performance,
        since: now && now.performance.share >= performance.share ? now.since : clock.now(),
      };
      room.notify();
    }

    async function menu(): Promise<void> {
      const others = [
        { label: settingsText[app.language()].title, run: settings },
        ...wrongName().map(({ run }) => ({ label: roomText[app.language()].iAmNot(name), run })),
      ];
      await (await offerOverGame(app, { title: work.title, aside: name }, ...others))?.run();
    }

    function waiting(): RoomView {
      const text = roomText[app.language()];
      const isDone = pace === 'over' || desk.played.length === work.words;
      return {
        detail: work.title,
        headline: isDone
          ? text.classDone(name)
          : pace === 'waiting'
            ? text.classSoon(name)
            : text.nextWordSoon,
        rows: [],
        note: desk.played.length > 0 ? text.wordsPlayed(desk.played.length, work.words) : undefined,
        actions: [...wrongName(), { key: 'a', label: text.settings, run: settings }],
      };
    }

    await untilClosed(async () => {
      const index = nextWord(desk);
      if (index === undefined) return showRoomPage(app, room, waiting);
      onProgress(UNBEGUN);
      try {
        const result = await work.playWord(app, index, { onProgress, menu });
        // A word that the folder could not take must not come round again and again.
        if (result) desk.played = [...desk.played, index];
      } finally {
        desk.played = [...new Set([...desk.played, ...work.played(folder, player)])];
        desk.now = undefined;
        room.notify();
      }
      return true;
    });
  }

  /** A pupil's row shows no letter and no word, since the whole class sees it. */
  function rowOf(name: string, language: Language): PersonRow {
    const text = roomText[language];
    const member = memberNamed(name);
    const desk = desks.get(name);
    if (!desk || !member?.isHere) return { name, facts: [desk ? text.dropped : text.absent], tone: 'dim' };
    if (pace === 'waiting') return { name, facts: [text.ready] };
    const { now, played } = desk;
    const isPlaying = now?.performance.status === 'playing';
    const isStuck =
      isPlaying && (clock.now() - now.since >= STUCK_MS || now.performance.tries >= STUCK_TRIES);
    const stuck = isStuck ? text.stuck : '';
    if (typeof pace === 'number')
      return {
        name,
        share: isPlaying ? now.performance.share : 1,
        facts: [isPlaying ? stuck : text.finished],
        tone: isStuck ? 'warn' : isPlaying ? 'plain' : 'good',
      };
    const done = played.length + (now && !isPlaying ? 1 : 0);
    return {
      name,
      share: done / work.words,
      facts: [`${done}/${work.words}`, stuck],
      tone: isStuck ? 'warn' : done === work.words ? 'good' : 'plain',
    };
  }

  async function teacher(app: App, host: HostPowers): Promise<void> {
    function paceActions(): RoomAction[] {
      const text = roomText[app.language()];
      const own = { label: text.ownPace, run: () => setPace('own') };
      if (pace === 'waiting')
        return [
          { key: 'enter', ...own },
          { key: 'j', label: text.together, run: () => setPace(0) },
        ];
      const marks = { key: 'n', label: text.marks, run: () => work.showMarks(app, folder) };
      if (typeof pace !== 'number') return pace === 'over' ? [marks, { key: 'r', ...own }] : [marks];
      const next = pace + 1 < work.words ? pace + 1 : 'over';
      return [
        { key: 'enter', label: next === 'over' ? text.finishClass : text.nextWord, run: () => setPace(next) },
        { key: 'r', ...own },
        marks,
      ];
    }

    function view(): RoomView {
      const language = app.language();
      const text = roomText[language];
      const names = work.pupils.length > 0 ? work.pupils : room.members().map(({ name }) => name);
      const here = room.members().filter(({ isHere }) => isHere).length;
      const headline =
        typeof pace === 'number'
          ? text.wordOf(pace + 1, work.words)
          : { waiting: text.present(here), own: text.atOwnPace(work.words), over: text.classOver }[pace];
      return {
        detail: work.title,
        invitation: pace === 'waiting' ? host.invitation : undefined,
        headline,
        isProjected: true,
        rows: names.map((name) => ({ ...rowOf(name, language), nick: memberNamed(name)?.player.nick })),
        note: pace === 'waiting' ? undefined : host.invitation.url,
        actions: [...paceActions(), ...host.actions()],
      };
    }

    await untilClosed(() => showRoomPage(app, room, view));
    if ([...desks.values()].some(({ played, now }) => played.length > 0 || now))
      await work.showMarks(app, folder);
  }

  return { work, pupil, teacher, beginAtOwnPace: () => setPace('own') };
}
