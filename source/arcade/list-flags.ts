import { usageFault } from '../core/fault.js';
import type { Call } from './contract.js';
import { sheetsText } from './messages/sheets.js';

const FLAGS = {
  wordColumn: 'word-column',
  clueColumn: 'clue-column',
  categoryColumn: 'category-column',
  length: 'length',
};

/** Refuses a flag that picks a list's columns or words where there is no list. */
export function checkListFlags({ options, language }: Call): void {
  for (const [option, flag] of Object.entries(FLAGS))
    if (options[option] !== undefined && options.words === undefined)
      throw usageFault(sheetsText[language].needs(flag, 'words'));
}
