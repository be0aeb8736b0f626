import { type Position, sizeOf, toIndex } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import type { Notice } from '../../../../ui/ui.js';
import { gridText, playText } from '../../board/messages.js';
import { counterLines } from '../../board/views/figures.js';
import { countMines, minesLeftIn, touchesNumber, visibleBoard } from '../../buscaminas.js';
import { measure } from '../../engine/measures.js';
import { type MarkOf, marksOf } from '../../explain/views/marks.js';
import { riskText } from '../../explain/views/percent.js';
import { LESSON_ROOM } from '../engine/lesson.js';
import { LESSONS } from '../lessons/list.js';
import { lessonText } from '../messages/lessons.js';
import { type LessonState, type Remark, isLessonDone, startOf, taskOf } from '../reducer/lesson.js';
import { type Audience, type Lecture, type Message, told } from './scene.js';

function remarkOf(remark: Remark, language: Language): Notice {
  const remarks = {
    outside: gridText[language].outside,
    ...playText[language].remarks,
    ...lessonText[language].remarks,
  };
  return { text: `${remarks[remark]}.`, tone: 'warn' };
}

function riskAt({ odds, field }: LessonState, cell: Position, language: Language): string {
  return riskText(odds?.probabilities[toIndex(sizeOf(field.board), cell)] ?? 0, language);
}

/** What a finished task measured, where it measures anything. */
function outcomeOf(state: LessonState, language: Language): string[] {
  const text = lessonText[language];
  const { guess, clicks, field } = state;
  const { goal, mostClicks } = taskOf(state);
  if (guess) return [text.bestGuess(riskAt(state, guess, language))];
  if (goal !== 'clear' || mostClicks === undefined) return [];
  const { bbbv } = measure(field.mines);
  return [text.efficiency(bbbv, clicks, Math.round((100 * bbbv) / clicks))];
}

function messageOf(state: LessonState, language: Language): Message {
  const text = lessonText[language];
  const { lesson, guess, setting, field } = state;
  const { ask, moral } = taskOf(state);
  if (state.isTaskDone) {
    const praise = field.status === 'won' ? text.cleared : text.right;
    const sentences = [...outcomeOf(state, language), moral[language]];
    return { title: isLessonDone(state) ? text.finished : praise, tone: 'good', text: sentences.join(' ') };
  }
  const legend = startOf(state) && [{ mark: 'safe', label: text.start } as const];
  if (!state.odds) return { title: lesson.title[language], tone: 'title', text: ask[language], legend };
  const lowest = riskAt(state, setting.guesses[0], language);
  return guess
    ? { title: text.worseGuess, tone: 'bad', text: text.risks(riskAt(state, guess, language), lowest) }
    : { title: lesson.title[language], tone: 'title', text: text.lowestRisk(lowest) };
}

/** The best guesses are marked only where the tiles show no odds: away from the numbers. */
function marksIn(state: LessonState, lit: readonly Position[]): MarkOf {
  const { setting, field, odds } = state;
  const guesses = odds ? setting.guesses.filter((cell) => !touchesNumber(field.board, cell)) : [];
  return marksOf([
    [startOf(state) ? 'safe' : 'number', lit],
    ['guess', guesses],
  ]);
}

function noteOf(state: LessonState, { look: { language }, keys }: Audience): string | undefined {
  const text = lessonText[language];
  const task = taskOf(state);
  const control = task.isUnaided ? 'hint' : task.control;
  const askHint = keys ? text.keys.hint(keys) : text.typing.hint;
  // The reason for a guess points at no move.
  if (state.slip) return state.slip.isUndecided ? `${text.noHarm} ${askHint}` : text.noHarm;
  if (!control || state.isTaskDone || state.reason) return undefined;
  return keys ? text.keys[control](keys) : text.typing[control];
}

export function lessonScene(state: LessonState, audience: Audience): Lecture {
  const { look } = audience;
  const { language } = look;
  const text = lessonText[language];
  const { lesson, index, field, reason, remark, clicks, isTaskDone } = state;
  const { mostClicks, example, isUnaided } = taskOf(state);
  const start = startOf(state);
  const lit = start ? [start] : example ? [example] : isUnaided && !isTaskDone ? [] : state.setting.lit;
  const telling = reason && told(reason, state.slip, audience);
  const isWon = field.status === 'won';
  const mineCount = countMines(field.mines);
  const minesLeft = minesLeftIn(field, mineCount);
  const task = text.task(index + 1, lesson.tasks.length);
  const counted = mostClicks && text.clicks(clicks, mostClicks === Infinity ? undefined : mostClicks);
  const share = (index + (isTaskDone ? 1 : 0)) / lesson.tasks.length;
  const onward = isLessonDone(state) && !lesson.endsPart ? text.nextLesson : text.goOn;
  return {
    title: text.lesson(LESSONS.indexOf(lesson) + 1, LESSONS.length),
    details: [lesson.title[language], ...(audience.keys ? [] : [task])],
    isFirst: index === 0 && lesson === LESSONS[0],
    isLast: index === lesson.tasks.length - 1,
    board: visibleBoard(field),
    room: LESSON_ROOM,
    decor: {
      cursor: isTaskDone ? state.guess : state.cursor,
      markOf: telling?.markOf ?? marksIn(state, isWon ? [] : lit),
      isWon,
    },
    odds: state.odds,
    lit,
    minesLeft,
    tally: counted || undefined,
    status: (width, isBeside) =>
      counterLines(look, { left: minesLeft, mineCount, share, time: counted || task }, width, isBeside),
    message: telling?.message ?? messageOf(state, language),
    remark: remark && remarkOf(remark, language),
    note: noteOf(state, audience),
    reason,
    isHint: reason !== undefined && !state.slip,
    labels: { next: isTaskDone ? onward : undefined, leave: text.lessons },
  };
}
