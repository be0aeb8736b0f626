import { expect, it } from 'vitest';
import { RELEASED, afterButton, pendingMove } from '../../../../source/games/minesweeper/engine/buttons.js';

const NAMES = { l: 'left', r: 'right', m: 'middle', s: 'left' } as const;

/** `lc` presses the left button and `lr` releases it; `sc` is a left press with Shift. */
function run(events: string, canFlag = true) {
  let buttons = RELEASED;
  const done = events.split(' ').flatMap(([name, how]) => {
    const event = {
      type: how === 'c' ? 'press' : 'release',
      button: NAMES[name],
      withShift: name === 's',
    } as const;
    const result = afterButton(buttons, event, canFlag);
    buttons = result.buttons;
    return result.click ? [`${result.kind ?? 'nothing'}/${result.click}`] : [];
  });
  return { done, pending: pendingMove(buttons) };
}

it.each([
  ['lc', [], 'reveal'],
  ['lc lr', ['reveal/left'], undefined],
  ['rc', ['flag/right'], undefined],
  ['lc rc', [], 'chord'],
  ['mc', [], 'chord'],
  ['mc mr', ['chord/double'], undefined],
  ['sc lr', ['chord/double'], undefined],
  ['lr rr', [], undefined],
  ['lc rc rr', ['chord/double'], undefined],
  ['rc lc lr rr', ['flag/right', 'chord/double'], undefined],
  ['lc rc rr rc rr lr', ['chord/double', 'chord/double'], undefined],
])('on a hidden cell, %s does %j', (events, done, pending) => {
  expect(run(events)).toEqual({ done, pending });
});

it.each(['lc rc lr rr', 'lc rc rr lr', 'rc lc lr rr', 'rc lc rr lr'])(
  'on a number, %s is one chord',
  (events) => {
    expect(run(events, false).done).toEqual(['chord/double']);
  },
);

it('counts a right click that changes nothing', () => {
  expect(run('rc rr', false).done).toEqual(['nothing/right']);
});
