/** The review's keys. Those named as the game's follow the player's own choice for the game. */
import type { Recording } from '../engine/recording.js';
import type { TileSetting } from '../board/settings.js';
import { type KeyTable, keyTable, withOptional } from '../../../ui/keys.js';
import { reviewKeyLabels } from './messages.js';
import type { ReviewAction } from './reducer/reducer.js';
import { type Moment, type ReviewState, lastStep } from './reducer/state.js';

/** What a review can lead to, which is for whoever opens it to do. */
export type Offers = {
  /** For the heading, such as the level. */
  readonly detail?: string;
  /** `soFar` is the recording up to a step at which the game went on. It may have no moves. */
  readonly playOn: (soFar: Recording) => Promise<void>;
  /** Missing for a game that never opened a cell. */
  readonly race?: () => Promise<void>;
  /** The position before a move that was a mistake, or slow. */
  readonly drill: (moveIndex: number) => Promise<void>;
};

export type ReviewData = Offers & TileSetting;

const KEYS: KeyTable = keyTable(reviewKeyLabels, {
  'replay-play': ['space', 'enter'],
  'replay-next': ['right', 'down', 'l', 'j', 'd'],
  'replay-previous': ['left', 'up', 'h', 'k', 'a'],
  'replay-forward': ['pagedown', 'shift+right'],
  'replay-back': ['pageup', 'shift+left'],
  'replay-first': ['home'],
  'replay-last': ['end'],
  'replay-faster': ['+'],
  'replay-slower': ['-'],
  'replay-mistake': ['e', 'tab'],
  'replay-earlier-mistake': ['E', 'shift+tab'],
  'replay-guess': ['g'],
  'replay-pause': ['z'],
  'replay-clicks': ['c'],
  'replay-par': ['m'],
  'replay-summary': ['s'],
  'replay-practice': ['p'],
  odds: ['o', '%'],
  tiles: ['b'],
  race: ['x'],
  drill: ['t'],
});

export function reviewKeys({ race }: Offers): KeyTable {
  const keys = withOptional(KEYS, ['replay-clicks', 'replay-par']);
  return race ? keys : keys.filter(({ command }) => command !== 'race');
}

export const JUMP_COMMANDS: Record<Moment, string> = {
  needless: 'replay-mistake',
  forced: 'replay-guess',
  slow: 'replay-pause',
  costly: 'replay-clicks',
};

export function actionFor(command: string, state: ReviewState, now: number): ReviewAction | undefined {
  const actions: Partial<Record<string, ReviewAction>> = {
    'replay-play': { type: 'play', now },
    'replay-next': { type: 'step', by: 1 },
    'replay-previous': { type: 'step', by: -1 },
    'replay-forward': { type: 'step', by: 10 },
    'replay-back': { type: 'step', by: -10 },
    'replay-first': { type: 'goTo', step: 0 },
    'replay-last': { type: 'goTo', step: lastStep(state) },
    'replay-faster': { type: 'speed', by: 1, now },
    'replay-slower': { type: 'speed', by: -1, now },
    'replay-mistake': { type: 'jump', to: 'needless', by: 1 },
    'replay-earlier-mistake': { type: 'jump', to: 'needless', by: -1 },
    'replay-guess': { type: 'jump', to: 'forced', by: 1 },
    'replay-pause': { type: 'jump', to: 'slow', by: 1 },
    'replay-clicks': { type: 'jump', to: 'costly', by: 1 },
    'replay-par': { type: 'par' },
    'replay-summary': { type: 'summary' },
    menu: state.game && { type: 'par' },
    hint: { type: 'hint' },
    odds: { type: 'odds' },
  };
  return actions[command];
}
