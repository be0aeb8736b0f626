/** Which screens a run has seen. The list comes from the source, so that a new screen cannot be left out. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../source/core/language.js';
import { GAMES } from '../../source/games/list.js';

const SOURCE = join(import.meta.dirname, '../../source');
/** Only line mode asks for a yes or a no in words, and only a pipe gets a daily's result or a review printed. */
const LINE_MODE_ONLY = /\/(?:confirm\.ts:\d+ ask|result-page\.ts:\d+ show|watch\.ts:\d+ browse)$/;

/** Every line that opens a menu, a question, a page or a replay, and every game won and lost. */
function allScreens(): string[] {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const calls = files.flatMap((file) =>
    readFileSync(join(SOURCE, file), 'utf8')
      .split('\n')
      .flatMap((line, index) => {
        const kind = /\bui\.(choose|ask|show|browse)\b/.exec(line)?.[1];
        return kind ? [`${file.replaceAll('\\', '/')}:${index + 1} ${kind}`] : [];
      }),
  );
  const games = GAMES.flatMap(({ command }) =>
    ['playing', 'won', 'lost'].map((each) => `${command.name} ${each}`),
  );
  return [...calls.filter((call) => !LINE_MODE_ONLY.test(call)), ...games];
}

/** The line of the product that is calling the front end now. */
export function caller(): string {
  const stack = new Error().stack?.replaceAll('\\', '/') ?? '';
  return /\/source\/((?:arcade|games)\/[^:]+:\d+)/.exec(stack)?.[1] ?? '';
}

export function createCoverage() {
  const visits = new Map<string, number>();
  const wanted = allScreens().flatMap((screen) => LANGUAGES.map((language) => `${screen} (${language})`));
  return {
    visit(screen: string, language: Language): void {
      const name = `${screen} (${language})`;
      visits.set(name, (visits.get(name) ?? 0) + 1);
    },
    report: () => ({
      screens: wanted.length,
      missed: wanted.filter((name) => !visits.has(name)),
      finished: [...visits].reduce(
        (total, [name, count]) => total + (/ (won|lost) /.test(name) ? count : 0),
        0,
      ),
    }),
  };
}
