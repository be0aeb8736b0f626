import { fold } from '../../../../core/text.js';
import type { Pattern } from '../../explain/patterns/step.js';
import type { Lesson } from '../engine/lesson.js';
import { DEEP } from './deep.js';
import { MASTERY } from './mastery.js';
import { PAIRS } from './pairs.js';
import { RULES } from './rules.js';
import { SHAPES } from './shapes.js';

/** In the order that they are taught. */
export const LESSONS: readonly Lesson[] = [...RULES, ...PAIRS, ...SHAPES, ...DEEP, ...MASTERY];

/** By its name, its number from 1, its title in either language, or a pattern that it teaches. `game` only previews its patterns. */
export function findLesson(typed: string): Lesson | undefined {
  const wanted = fold(typed.trim());
  const isNamed = ({ name, title }: Lesson, index: number): boolean =>
    [name, `${index + 1}`, fold(title.es), fold(title.en)].includes(wanted);
  const teaches = ({ name, tasks }: Lesson): boolean =>
    name !== 'game' && tasks.some(({ pattern }) => pattern === wanted);
  return LESSONS.find(isNamed) ?? LESSONS.find(teaches);
}

/** Those that the lessons of these names show, in the order of the course. */
export function patternsTaught(names: readonly string[]): Pattern[] {
  const tasks = LESSONS.filter(({ name }) => names.includes(name)).flatMap((lesson) => lesson.tasks);
  return [...new Set(tasks.flatMap(({ pattern }) => pattern ?? []))];
}
