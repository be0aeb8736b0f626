import type { Look } from '../../source/ui/text/look.js';

const usual: Look = {
  language: 'es',
  theme: 'dark',
  color: true,
  emphasis: true,
  depth: 256,
  charset: 'unicode',
  animations: false,
  screenReader: false,
};

export const LOOKS = {
  usual,
  light: { ...usual, theme: 'light' },
  sixteen: { ...usual, depth: 16 },
  colorblind: { ...usual, theme: 'colorblind' },
  noColor: { ...usual, color: false },
  ascii: { ...usual, charset: 'ascii' },
} satisfies Record<string, Look>;
