/** What every command starts from: the world, its data folder, the settings and the look. */
import { LANGUAGES, type Language } from '../core/language.js';
import { printable } from '../core/text.js';
import type { Folder, Trouble } from '../store/folder.js';
import { THEMES } from '../ui/text/look.js';
import type { Environment, World } from '../world/world.js';
import type { Activity, CommonFlags, Context, Entry } from './contract.js';
import { systemText } from './messages/system.js';
import { ANIMATIONS, LANGUAGE, MOUSE, SCREEN_READER, SOUND, THEME } from './settings/general.js';
import { type Settings, loadSettings } from './settings/settings.js';

export function describeTroubles(troubles: readonly Trouble[], language: Language): string[] {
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
function settingsFor(folder: Folder, flags: CommonFlags, environment: Environment): Settings {
  const settings = loadSettings(folder, environment.hasLightBackground ? { [THEME.name]: 'light' } : {});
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
  settings.override(SCREEN_READER, flags.screenReader ?? (environment.hasScreenReader || undefined));
  return settings;
}

export function createContext(
  world: World,
  flags: CommonFlags,
  games: readonly Entry[],
  openRoom?: Activity,
): Context {
  const troubles: Trouble[] = [];
  const printedWarnings: string[] = [];
  const { terminal, environment } = world;
  const folder = world.openFolder(onTrouble);
  let settings: Settings | undefined;

  function onTrouble(trouble: Trouble): void {
    if (troubles.push(trouble) === 1) queueMicrotask(context.flushWarnings);
  }

  function printWarning(text: string): void {
    printedWarnings.push(text);
    terminal.writeError(`${systemText[context.language()].warning(text)}\n`);
  }

  const context: Context = {
    ...world,
    flags,
    games,
    openRoom,
    folder,
    get settings() {
      return (settings ??= settingsFor(folder, flags, environment));
    },
    language: () => context.settings.get(LANGUAGE),

    look() {
      const color = flags.color ?? environment.hasColor;
      return {
        language: context.language(),
        theme: context.settings.get(THEME),
        color,
        emphasis: color,
        depth: environment.depth,
        hasTrueColor: environment.hasTrueColor,
        // Scripts read what is piped, so there the locale changes nothing.
        charset: flags.ascii ? 'ascii' : terminal.size() ? terminal.charset() : 'unicode',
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
      describeTroubles(troubles.splice(0), context.language()).forEach((text) => context.warn(text)),
  };
  return context;
}
