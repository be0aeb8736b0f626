/** The settings that belong to no game. */
import type { Language } from '../../core/language.js';
import { REMEMBERED } from '../../store/settings.js';
import type { Theme } from '../../ui/text/look.js';
import { settingLabels as labels } from '../messages/settings.js';
import { type Setting, choiceSetting, noteSetting, switchSetting } from './setting.js';

export const LANGUAGE: Setting<Language> = choiceSetting({
  name: 'language',
  fallback: 'es',
  ...labels.language,
});
export const THEME: Setting<Theme> = choiceSetting({
  name: 'theme',
  fallback: 'dark',
  ...labels.theme,
});
export const MOUSE = switchSetting({ name: 'mouse', fallback: true, label: labels.mouse });
export const SOUND = switchSetting({ name: 'sound', fallback: false, label: labels.sound });
export const ANIMATIONS = switchSetting({ name: 'animations', fallback: true, label: labels.animations });
export const SCREEN_READER = switchSetting({
  name: 'screenReader',
  fallback: false,
  label: labels.screenReader,
});

/** The id of the player to sign in at launch. */
export const REMEMBERED_PLAYER = noteSetting(REMEMBERED);
