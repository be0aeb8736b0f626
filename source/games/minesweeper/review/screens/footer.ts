import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import { commonText } from '../../../../ui/messages/common.js';
import { type KeyHint, hintAs, hintsFor, keyFor } from '../../../../ui/text/key-hints.js';
import { reviewText } from '../messages/review.js';
import { type ReviewState, moveToDrill } from '../reducer/state.js';

/** The keys that matter now, the most useful first. */
export function footerOf(state: ReviewState, keys: KeyTable, language: Language): KeyHint[] {
  const text = reviewText[language];
  const some = (...commands: string[]): KeyHint[] => hintsFor(keys, commands, language);
  const named = (label: string, command: string): KeyHint[] => hintAs(keys, command, label, language);
  const paired = (label: string, first: string, second: string): KeyHint[] =>
    named(label, second).map((hint) => ({ ...hint, keys: `${keyFor(keys, first, language)} ${hint.keys}` }));

  const play = state.isTimed ? some('replay-play') : [];
  const steps = paired(text.step, 'replay-previous', 'replay-next');
  const mistake = state.judgement?.needless.length === 0 ? [] : some('replay-mistake');
  const drill = moveToDrill(state) === undefined ? [] : some('drill');
  const lists = {
    playing: [
      named(text.stop, 'replay-play'),
      paired(text.speed, 'replay-slower', 'replay-faster'),
      steps,
      mistake,
      some('odds'),
    ],
    summary: [play, mistake, steps, some('replay-practice', 'race'), drill],
    last: [play, steps, mistake, some('hint', 'odds', 'replay-practice', 'replay-summary')],
    next: [steps, mistake, some('replay-practice'), drill, some('hint', 'odds', 'replay-summary'), play],
  };
  const list = lists[state.playingAt === undefined ? state.focus : 'playing'];
  return [...list.flat(), ...some('help'), ...named(commonText[language].back, 'menu')];
}
