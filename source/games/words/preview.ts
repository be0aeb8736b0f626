/** A list as it was understood. */
import { groupBy } from '../../core/lists.js';
import { padEnd, tintedLines, widest, wrap } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { ListWord } from './formats/word-list.js';
import { wordFileText } from './messages/word-file.js';

type Sentences = readonly { readonly sentence: string }[];
type Preview = {
  readonly words: readonly ListWord[];
  readonly skipped: Sentences;
  readonly notes: Sentences;
};

const LEAST_CLUE_WIDTH = 20;

function wordLines(look: Look, words: readonly ListWord[], width: number): string[] {
  if (look.screenReader) return words.map(({ word, clue }) => (clue ? `${word}: ${clue}` : word));
  const indent = widest(words.map(({ word }) => word)) + 4;
  return words.flatMap(({ word, clue }) =>
    wrap(clue ?? '', Math.max(LEAST_CLUE_WIDTH, width - indent)).map((line, index) =>
      (padEnd(index === 0 ? `  ${word}` : '', indent) + tint(look, 'dim', line)).trimEnd(),
    ),
  );
}

/** The summary comes last, where a long list leaves it in view. */
export function previewLines(look: Look, { words, skipped, notes }: Preview, width: number): string[] {
  const text = wordFileText[look.language];
  const groups = [...groupBy(words, ({ category }) => category)];
  const categories = groups.filter(([name]) => name !== null).length;
  const clues = words.filter(({ clue }) => clue !== null).length;
  const sentence = (news: string): string => `${news[0].toUpperCase()}${news.slice(1)}`;
  return [
    ...groups.flatMap(([name, own]) => [
      ...(categories > 0 ? [tint(look, 'title', name ?? text.unnamed)] : []),
      ...wordLines(look, own, width),
      '',
    ]),
    tint(look, 'strong', text.summary(words.length, categories, clues)),
    ...notes.flatMap((note) => tintedLines(look, 'plain', sentence(note.sentence), width)),
    ...(skipped.length > 0 ? [tint(look, 'warn', sentence(text.skipped(skipped.length)))] : []),
    ...skipped.map((each) => `  ${each.sentence}`),
  ];
}
