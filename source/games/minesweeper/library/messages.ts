import { fail } from '../../../core/result.js';
import type { Parsed } from '../formats/problem.js';
import { describeFormatProblem } from '../formats/messages.js';
import type { Result } from './types.js';

export function withMessage<Value>(parsed: Parsed<Value>): Result<Value> {
  return parsed.ok
    ? parsed
    : fail({ code: 'bad-format', message: describeFormatProblem(parsed.error, 'en') });
}
