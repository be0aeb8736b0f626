import { excerpt } from '../core/text.js';
import { changeSetting, refusalOf, tidyValue, valueOf } from '../arcade/settings/change-setting.js';
import { type Setting, allSettings } from '../arcade/settings/settings.js';
import { settingsText } from '../arcade/messages/settings.js';
import { dataFault, usageFault } from '../platform/fault.js';
import { table } from '../ui/text/layout.js';
import { type Call, report, unwrapped } from '../arcade/command-line.js';

function named({ args: [name], language }: Call): Setting {
  const setting = allSettings().find((each) => each.name === name);
  if (!setting) throw usageFault(settingsText[language].unknown(excerpt(name)));
  return setting;
}

export function list(call: Call): void {
  const { context, language } = call;
  const rows = allSettings().map((setting) => {
    const range =
      'choices' in setting
        ? Object.keys(setting.choices).join(', ')
        : 'least' in setting && `${setting.least}-${setting.most}`;
    return [
      setting.name,
      valueOf(context.settings, setting),
      `${setting.label[language]}${range ? `: ${range}` : ''}`,
    ];
  });
  report(call, Object.fromEntries(rows), () => [
    ...unwrapped(table(context.look(), settingsText[language].headings, rows, 'lll')),
    '',
    settingsText[language].dataFolder(excerpt(context.folder.root, 200)),
  ]);
}

export function get(call: Call): void {
  const value = valueOf(call.context.settings, named(call));
  report(call, value, () => [value]);
}

/** With no value, it resets the setting. */
export async function set(call: Call): Promise<void> {
  const { context, args } = call;
  const setting = named(call);
  const value = args.length > 1 ? tidyValue(setting, args.slice(1).join(' ')) : undefined;
  const refusal =
    'keysOf' in setting && value === undefined
      ? undefined
      : await refusalOf(setting, value ?? setting.fallback, context);
  if (refusal) throw usageFault(refusal);
  const changed = changeSetting(setting, value, context);
  if (!changed.ok) throw dataFault(changed.error);
  const now = valueOf(context.settings, setting);
  report(call, { [setting.name]: now }, () => [`${setting.name} = ${now}`, ...changed.value]);
}
