/** Which screens a run has seen. The list comes from the source, so that a new screen cannot be left out. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../source/core/language.js';
import { GAMES } from '../../source/games/list.js';
import type { Ui } from '../../source/ui/ui.js';
import { MOVES } from './moves.js';

const SOURCE = join(import.meta.dirname, '../../source');

/** A new verb does not compile until it is here. `converse` only chooses between two flows that use the others. */
// prettier-ignore
const OPENS_A_SCREEN: Record<keyof Ui, boolean> = {
  choose: true, ask: true, confirm: true, show: true, browse: true, play: true, work: true,
  converse: false, consult: false, meanwhile: false, tell: false, announce: false, warn: false, setTicker: false,
  interrupt: false, leaveBehind: false, close: false, look: false, columns: false, pageSize: false, hasKeyboard: false,
};
const VERBS = Object.entries(OPENS_A_SCREEN).flatMap(([verb, opens]) => (opens ? verb : []));
/** These open a different screen for each of their callers. */
const HELPERS = ['runMenu', 'askUntilValid', 'showText', 'showRoomPage'];
const OPENING = new RegExp(
  String.raw`(?:\bui\s*\.(?:${VERBS.join('|')})|(?<!function )\b(?:${HELPERS.join('|')}))(?=[(<])`,
  'g',
);

/** What only line mode or a pipe is shown: a file, and the words at or just before each such call in it. */
const LINE_MODE_ONLY: Record<string, RegExp | undefined> = {
  'arcade/challenges/accept.ts': /!app\.ui\.hasKeyboard/,
  'arcade/dailies/result-page.ts': /!app\.ui\.hasKeyboard/,
  'arcade/room/host.ts': /= invitation;|pressEnter/,
  'games/mastermind/flow/identify.ts': /nickIntro|refusal\?/,
  'games/minesweeper/review/watch.ts': /printout/,
  'games/words/class/turns.ts': /playersText/,
};

/** Screens that differ by their state, and not by the line that opens them. */
const STATES = ['par line', 'room countdown', 'room standings', 'room podium', 'round ticker'] as const;
export type ScreenState = (typeof STATES)[number];

/** Every line that opens a screen, everything that is played, and every game won and lost. */
export function allScreens(): string[] {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  const calls = files.flatMap((file) => {
    const text = readFileSync(join(SOURCE, file), 'utf8');
    const path = file.replaceAll('\\', '/');
    return [...text.matchAll(OPENING)].flatMap((call) => {
      const line = text.slice(0, call.index + call[0].length).split('\n').length;
      return LINE_MODE_ONLY[path]?.test(
        text
          .split('\n')
          .slice(line - 2, line)
          .join('\n'),
      )
        ? []
        : `${path}:${line}`;
    });
  });
  const played = Object.keys(MOVES).map((name) => `${name} playing`);
  const ended = GAMES.flatMap(({ command }) => [`${command.name} won`, `${command.name} lost`]);
  return [...new Set([...calls, ...played, ...ended, ...STATES])];
}

/** The lines of the product that are calling the front end now, as far back as the last `await`. */
export function callers(): string[] {
  const stack = (new Error().stack ?? '').replaceAll('\\', '/').split('at async')[0];
  return [...stack.matchAll(/\/source\/([^:]+:\d+)/g)].map(([, line]) => line);
}

export function createCoverage() {
  const visits = new Map<string, number>();
  const screens = allScreens();
  return {
    visit(screen: string, language: Language): void {
      const name = `${screen} (${language})`;
      visits.set(name, (visits.get(name) ?? 0) + 1);
    },
    report() {
      const languagesOf = (screen: string) => LANGUAGES.filter((each) => visits.has(`${screen} (${each})`));
      return {
        screens: screens.length,
        missed: screens.filter((screen) => languagesOf(screen).length === 0),
        inEveryLanguage: screens.filter((screen) => languagesOf(screen).length === LANGUAGES.length).length,
        finished: [...visits].reduce(
          (total, [name, count]) => total + (/ (won|lost) /.test(name) ? count : 0),
          0,
        ),
      };
    },
  };
}
