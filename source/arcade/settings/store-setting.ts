import type { App } from '../contract.js';
import { changeSetting, checkValue } from './change-setting.js';
import { SOUND } from './general.js';
import type { Setting } from './setting.js';

/** Stores what was typed or picked, or gives the reason why not. */
export async function storeSetting(app: App, setting: Setting, typed: string): Promise<string | undefined> {
  const checked = await checkValue(setting, typed, app);
  if (!checked.ok) return checked.error;
  const changed = changeSetting(setting, checked.value, app);
  for (const sentence of changed.ok ? changed.value : [changed.error])
    app.ui.tell(sentence, changed.ok ? 'warn' : 'bad');
  if (setting === SOUND) app.sound.setMuted(!app.settings.get(SOUND));
  return undefined;
}
