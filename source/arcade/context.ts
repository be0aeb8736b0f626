/** What every command starts from: the data folder, the settings and the look. */
import { LANGUAGES, type Language } from '../core/language.js';
import { printable } from '../core/text.js';
import { dataFolder } from '../platform/data-folder.js';
import { colorDepth, hasTrueColor, terminalCharset, wantsColor } from '../platform/environment.js';
import { writeError } from '../platform/output.js';
import { THEMES } from '../ui/text/look.js';
import type { CommonFlags, Context, Entry } from './contract.js';
import { systemText } from './messages/system.js';
import { ANIMATIONS, LANGUAGE, MOUSE, SCREEN_READER, SOUND, THEME } from './settings/general.js';
import { type Settings, loadSettings } from './settings/settings.js';
import { type Folder, type Trouble, noFolder, openFolder } from './storage/folder.js';

function describe(troubles: readonly Trouble[], language: Language): string[] {
  const text = systemText[language];
  const paths = (key: Trouble['key']): string[] =>
    troubles.filter((trouble) => trouble.key === key).map(({ path }) => printable(path));
  return [
    ...(['damaged', 'damagedPlayer', 'newer', 'homeless'] as const).flatMap((key) =>
      paths(key).length > 0 ? [text[key](paths(key))] : [],
    ),
    ...troubles.flatMap((each) =>
      each.key === 'unwritable' ? [text.unwritable(printable(each.path), each.code)] : [],
    ),
  ];
}

/** A flag overrides a setting for this run. A value that is none is refused later, by the full parse. */
function settingsFor(folder: Folder, flags: CommonFlags): Settings {
  const settings = loadSettings(folder);
  settings.override(
    LANGUAGE,
    LANGUAGES.find((each) => each === flags.lang),
  );
  settings.override(
    THEME,
    THEMES.find((each) => each === flags.theme),
  );
  settings.override(MOUSE, flags.mouse);
  settings.override(SOUND, flags.sound);
  settings.override(ANIMATIONS, flags.animations);
  settings.override(
    SCREEN_READER,
    flags.screenReader ?? (process.env.INK_SCREEN_READER === 'true' || undefined),
  );
  return settings;
}

export function createContext(flags: CommonFlags, games: readonly Entry[]): Context {
  const troubles: Trouble[] = [];
  const printedWarnings: string[] = [];
  const root = dataFolder(process.env);
  const folder = root === undefined ? noFolder(onTrouble) : openFolder(root, onTrouble);
  const isTerminal = Boolean(process.stdout.isTTY);
  let settings: Settings | undefined;

  function onTrouble(trouble: Trouble): void {
    if (troubles.push(trouble) === 1) queueMicrotask(context.flushWarnings);
  }

  function printWarning(text: string): void {
    printedWarnings.push(text);
    writeError(`${systemText[context.language()].warning(text)}\n`);
  }

  const context: Context = {
    flags,
    games,
    folder,
    get settings() {
      return (settings ??= settingsFor(folder, flags));
    },
    language: () => context.settings.get(LANGUAGE),
    // Scripts read what is piped, so there the locale and the kind of terminal change nothing.
    look() {
      const color = wantsColor(flags.color, process.env, isTerminal);
      return {
        language: context.language(),
        theme: context.settings.get(THEME),
        color,
        emphasis: color,
        depth: isTerminal ? colorDepth(process.env) : 256,
        hasTrueColor: isTerminal && hasTrueColor(process.env),
        charset: flags.ascii ? 'ascii' : isTerminal ? terminalCharset() : 'unicode',
        animations: context.settings.get(ANIMATIONS),
        screenReader: context.settings.get(SCREEN_READER),
      };
    },
    isSaving: folder.isWritable,
    usesMouse: () => context.settings.get(MOUSE),
    onSuspend: () => undefined,
    printWarning,
    printedWarnings,
    warn: printWarning,
    flushWarnings: () =>
      describe(troubles.splice(0), context.language()).forEach((text) => context.warn(text)),
  };
  return context;
}
