import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { asciiFor } from '../../source/core/charset.js';

it('has an ASCII stand-in for every character that a screen or a message is written with', () => {
  const drawn = readdirSync('source', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(views|screens|messages|components|text).*\.tsx?$/.test(file),
  );
  const characters = new Set(drawn.flatMap((file) => [...readFileSync(`source/${file}`, 'utf8')]));
  // Emoji are only for texts to share, which have letters of their own for ASCII.
  const lacking = [...characters].filter(
    (each) => asciiFor(each) === '?' && !/[?\p{Emoji_Presentation}]/u.test(each),
  );
  expect(lacking).toEqual([]);
  expect(asciiFor('\u00a0')).toBe(' ');
});
