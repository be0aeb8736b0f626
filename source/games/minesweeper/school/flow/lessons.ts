/** `learn`: the list of lessons, one lesson after another, and the game that they lead to. */
import type { Activity, App, Call } from '../../../../arcade/contract.js';
import { backLabel } from '../../../../arcade/leave.js';
import { playPastime } from '../../../../arcade/matches/play.js';
import { type PracticeLog, openPracticeLog } from '../../../../arcade/matches/practice-log.js';
import { recordsText } from '../../../../arcade/messages/records.js';
import { run } from '../../../../arcade/run.js';
import { excerpt } from '../../../../core/text.js';
import { usageFault } from '../../../../core/fault.js';
import type { Choice } from '../../../../ui/ui.js';
import { lessonsIn } from '../engine/mastery.js';
import type { Lesson } from '../engine/lesson.js';
import { LESSONS, findLesson } from '../lessons/list.js';
import { schoolLabels } from '../messages/entry.js';
import { lessonText } from '../messages/lessons.js';
import { lessonGame } from '../playables.js';
import { isLessonDone, startTask } from '../reducer/lesson.js';
import { lessonScene } from '../views/lesson.js';
import { GAME } from './newcomer.js';

type Way = Lesson | 'beginner' | 'train' | 'sprint' | 'progress' | 'list';

function waysOut(app: App): Choice<Way>[] {
  const language = app.language();
  const text = lessonText[language];
  const { train, sprint } = schoolLabels;
  return [
    { label: text.playBeginner, detail: text.beginnerDetail, value: 'beginner' },
    { label: train.title[language], detail: train.summary[language], value: 'train' },
    { label: sprint.title[language], detail: sprint.summary[language], value: 'sprint' },
  ];
}

function chooseLesson(app: App, log: PracticeLog): Promise<Way | undefined> {
  const language = app.language();
  const text = lessonText[language];
  const finished = new Set(lessonsIn(log.attempts()).map(({ lesson }) => lesson));
  const done = LESSONS.map(({ name }) => finished.has(name));
  const lessons = LESSONS.map((lesson, index): Choice<Way> => {
    const startsPart = index === 0 || LESSONS[index - 1].endsPart;
    return {
      label: lesson.title[language],
      detail: done[index] ? `${app.look().screenReader ? '' : '✓ '}${text.done}` : lesson.summary[language],
      tone: done[index] ? 'good' : undefined,
      heading: startsPart ? text.parts[index === 0 ? 0 : 1] : undefined,
      value: lesson,
    };
  });
  const [beginner, ...drills] = waysOut(app);
  return app.ui.choose({
    title: schoolLabels.learn.title[language],
    aside: app.player?.nick,
    intro: text.intro(done.filter(Boolean).length, LESSONS.length),
    choices: [...lessons, { ...beginner, heading: text.practise }, ...drills],
    initial: [...done, false].indexOf(false),
    back: backLabel(app),
  });
}

/** At the end of a part the player is offered a real game before any more lessons, and at the last, the ladder. */
async function wayAfter(app: App, lesson: Lesson): Promise<Way> {
  const language = app.language();
  const text = lessonText[language];
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  if (next && !lesson.endsPart) return next;
  const ways = waysOut(app);
  const ladder = { label: recordsText[language].progress, detail: text.nextRung, value: 'progress' } as const;
  const menu = next
    ? {
        title: text.ready,
        intro: text.readyIntro,
        choices: [ways[0], { label: text.goOnWith(next.title[language]), value: next }],
      }
    : { title: text.graduated, intro: text.graduatedIntro, choices: [...ways, ladder], initial: ways.length };
  const way = await app.ui.choose<Way>({ ...menu, aside: app.player?.nick, back: text.lessons });
  return way ?? 'list';
}

/** It is stored as its last move is made, before that is shown. */
async function playLesson(app: App, log: PracticeLog, lesson: Lesson): Promise<Way> {
  let isStored = false;
  const { exit } = await playPastime(app, lessonGame, {
    initial: startTask(lesson, 0),
    data: { sceneOf: lessonScene },
    onChange(state) {
      if (isStored || !isLessonDone(state)) return;
      isStored = true;
      log.add({ at: app.clock.date(), lesson: lesson.name, slips: state.slips });
    },
  });
  return exit === 'again' ? wayAfter(app, lesson) : 'list';
}

export async function learn(app: App, playBeginner: Activity, first: Way = 'list'): Promise<void> {
  const log = openPracticeLog(app, GAME);
  for (let way: Way | undefined = first; way;) {
    if (way === 'beginner') return playBeginner(app);
    if (way === 'train') return (await import('./drills.js')).train(app);
    if (way === 'progress')
      return (await import('../../../../arcade/records/progress-page.js')).progressPage(app, backLabel(app));
    if (way === 'sprint') await (await import('./sprint.js')).sprint(app);
    way = typeof way === 'string' ? await chooseLesson(app, log) : await playLesson(app, log, way);
  }
}

export function firstLesson(app: App, playBeginner: Activity): Promise<void> {
  return learn(app, playBeginner, LESSONS[0]);
}

export function learnCommand({ context, language, args }: Call, playBeginner: Activity): Promise<void> {
  const typed = args.at(0);
  const first = typed === undefined ? 'list' : findLesson(typed);
  if (!first) {
    const names = LESSONS.map(({ name }) => name).join(', ');
    throw usageFault(lessonText[language].unknown(excerpt(typed ?? ''), names));
  }
  return run(context, (app) => learn(app, playBeginner, first));
}
