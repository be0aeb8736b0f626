import { report, unwrapped } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { settingsText } from '../arcade/messages/settings.js';
import { changeSetting, checkValue, textInForce } from '../arcade/settings/change-setting.js';
import { allSettings } from '../arcade/settings/list.js';
import { type Setting, textOf } from '../arcade/settings/setting.js';
import { excerpt } from '../core/text.js';
import { dataFault, usageFault } from '../core/fault.js';
import { table } from '../ui/text/layout.js';

function named({ args: [name], language, context }: Call): Setting {
  const setting = allSettings(context.games).find((each) => each.name === name);
  if (!setting) throw usageFault(settingsText[language].unknown(excerpt(name)));
  return setting;
}

function rangeOf({ range }: Setting): string {
  if (range.kind === 'choice') return `: ${Object.keys(range.choices).join(', ')}`;
  return range.kind === 'number' ? `: ${range.least}-${range.most}` : '';
}

export function list(call: Call): void {
  const { context, language } = call;
  const rows = allSettings(context.games).map((setting) => [
    setting.name,
    textInForce(context.settings, setting),
    setting.label[language] + rangeOf(setting),
  ]);
  report(call, Object.fromEntries(rows), () => [
    ...unwrapped(call, table(context.look(), settingsText[language].headings, rows, 'lll')),
    '',
    settingsText[language].dataFolder(excerpt(context.folder.root, 200)),
  ]);
}

export function get(call: Call): void {
  const value = textInForce(call.context.settings, named(call));
  report(call, value, () => [value]);
}

/** With no value, it resets the setting. */
export async function set(call: Call): Promise<void> {
  const { context, args } = call;
  const setting = named(call);
  const isReset = args.length === 1;
  const checked = await checkValue(
    setting,
    isReset ? textOf(setting.fallback) : args.slice(1).join(' '),
    context,
  );
  // A command can always have its own keys back: those that another has taken stay with that one.
  if (!checked.ok && !(isReset && setting.range.kind === 'keys')) throw usageFault(checked.error);
  const changed = changeSetting(setting, checked.ok && !isReset ? checked.value : undefined, context);
  if (!changed.ok) throw dataFault(changed.error);
  const now = textInForce(context.settings, setting);
  report(call, { [setting.name]: now }, () => [`${setting.name} = ${now}`, ...changed.value]);
}
