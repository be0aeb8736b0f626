/** What every command starts from: the data folder, the settings and the look. */
import { dataFolder } from '../platform/data-folder.js';
import type { Language } from '../core/language.js';
import { printable } from '../core/text.js';
import { systemText } from './messages/system.js';
import { colorDepth, localeCharset, wantsColor } from '../platform/environment.js';
import { type Folder, type Trouble, noFolder, openFolder } from './storage/folder.js';
import type { Look, Theme } from '../ui/text/look.js';
import { type Settings, loadSettings } from './settings/settings.js';
import { writeError } from '../platform/output.js';

/** The flags that every command takes. */
export type CommonFlags = {
  readonly lang?: string;
  readonly theme?: string;
  readonly color?: boolean;
  readonly ascii?: boolean;
  readonly plain?: boolean;
  readonly mouse?: boolean;
  readonly sound?: boolean;
  readonly animations?: boolean;
  readonly seed?: string;
  readonly player?: string;
};

export type Context = {
  readonly flags: CommonFlags;
  readonly folder: Folder;
  readonly settings: Settings;
  /** These two follow the settings, so read them again after the player may have changed one. */
  language: () => Language;
  look: () => Look;
  /** False while the data folder refuses writes. */
  isSaving: () => boolean;
  /** Where warnings go: stderr, until a front end takes them over. */
  warn: (text: string) => void;
  /** Those that went to stderr. Ink's screen covers them, so it shows them again. */
  readonly warned: readonly string[];
  /** Called around Ctrl+Z, for what would go on while the program is stopped. */
  onSuspend: (isStopped: boolean) => void;
  /** Tells the trouble met so far. It is gathered first, so that many bad files make one warning. */
  flushWarnings: () => void;
};

function onOff(flag: boolean | undefined): string | undefined {
  return flag === undefined ? undefined : flag ? 'on' : 'off';
}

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

export function createContext(flags: CommonFlags): Context {
  const troubles: Trouble[] = [];
  const warned: string[] = [];
  const root = dataFolder(process.env);
  const onTrouble = (trouble: Trouble): void => {
    if (troubles.push(trouble) === 1) queueMicrotask(context.flushWarnings);
  };
  const folder = root === undefined ? noFolder(onTrouble) : openFolder(root, onTrouble);
  const color = wantsColor(flags.color, process.env, Boolean(process.stdout.isTTY));
  let settings: Settings | undefined;

  const context: Context = {
    flags,
    folder,
    get settings() {
      const { lang: language, theme, mouse, sound, animations } = flags;
      const switches = { mouse: onOff(mouse), sound: onOff(sound), animations: onOff(animations) };
      return (settings ??= loadSettings(folder, { language, theme, ...switches }));
    },
    language: () => context.settings.get('language') as Language,
    // Scripts read what is piped, so there the locale and the kind of terminal change nothing.
    look: () => ({
      language: context.language(),
      theme: context.settings.get('theme') as Theme,
      color,
      emphasis: color,
      depth: process.stdout.isTTY ? colorDepth(process.env) : 256,
      charset: flags.ascii ? 'ascii' : process.stdout.isTTY ? localeCharset() : 'unicode',
      animations: context.settings.get('animations') === 'on',
    }),
    isSaving: folder.isWritable,
    onSuspend: () => undefined,
    warned,
    warn(text) {
      warned.push(text);
      writeError(`${systemText[context.language()].warning(text)}\n`);
    },
    flushWarnings: () =>
      describe(troubles.splice(0), context.language()).forEach((text) => context.warn(text)),
  };
  return context;
}
