/** Pupils' names: comparing them, and making nicks of them. */
import { fold } from '../../../core/text.js';
import { NICK_LENGTH, checkNick } from '../../../store/player.js';
import { isGuestWord } from '../../../ui/messages/common.js';

export const MAX_PUPILS = 300;
export const MAX_NAME_LENGTH = 80;

/** The same for names that differ only in capitals, accents, commas or spaces. */
export function plainName(name: string): string {
  return fold(name)
    .replace(/[\s,]+/g, ' ')
    .trim();
}

/** The same too whether the surnames come first or last. Their order among themselves tells pupils apart. */
export function nameKey(name: string): string {
  const words = plainName(name).split(' ');
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(' ')).sort()[0];
}

const PARTICLE = /^(?:de|del|la|las|los|y|i|da|do|dos|van|von|der)$/i;

function cut(text: string, length: number): string {
  return [...text].slice(0, length).join('').trim();
}

/** Nicks for a pupil, the likeliest first and without end: the name if it fits, and else its main words. */
export function* nicksFor(name: string): Generator<string, never> {
  const spoken = name
    .replace(/[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, '')
    .split(',')
    .reverse()
    .map((part) => part.trim())
    .join(' ');
  const [first = '', ...rest] = spoken
    .split(' ')
    .filter((word, index) => index === 0 || !PARTICLE.test(word));
  const initials = rest.map((word) => `${cut(word, 1)}.`).join('');
  const nicks = [
    spoken,
    [first, ...rest].join(' '),
    ...rest.map((word) => `${first} ${word}`),
    `${first} ${initials}`,
    cut(spoken, NICK_LENGTH.most),
  ];
  for (const nick of nicks.map(checkNick)) if (nick.ok && !isGuestWord(nick.value)) yield nick.value;
  for (let number = 2; ; number++) {
    const nick = checkNick(`${cut(first, NICK_LENGTH.most - `${number}`.length - 1)} ${number}`);
    yield nick.ok ? nick.value : `? ${number}`;
  }
}
