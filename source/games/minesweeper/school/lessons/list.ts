import { fold } from '../../../../core/text.js';
import type { Lesson } from '../engine/lesson.js';
import { DEEP } from './deep.js';
import { MASTERY } from './mastery.js';
import { PAIRS } from './pairs.js';
import { RULES } from './rules.js';
import { SHAPES } from './shapes.js';

/** In the order that they are taught. */
export const LESSONS: readonly Lesson[] = [...RULES, ...PAIRS, ...SHAPES, ...DEEP, ...MASTERY];

/** By its name, its number from 1, its title in either language, or a pattern that it teaches. */
export function findLesson(typed: string): Lesson | undefined {
  const wanted = fold(typed.trim());
  const isNamed = ({ name, title }: Lesson, index: number): boolean =>
    [name, `${index + 1}`, fold(title.es), fold(title.en)].includes(wanted);
  const teaches = ({ tasks }: Lesson): boolean => tasks.some(({ pattern }) => pattern === wanted);
  return LESSONS.find(isNamed) ?? LESSONS.find(teaches);
}
