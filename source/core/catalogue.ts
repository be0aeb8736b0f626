import type { Language } from './language.js';
import { once } from './lists.js';

/** One text in every language. */
export type Localized = Readonly<Record<Language, string>>;

/** Spanish sets the shape, so an English catalogue that lacks a key does not compile. */
export function catalogue<Texts>(es: Texts, en: NoInfer<Texts>): Readonly<Record<Language, Texts>> {
  return { es, en };
}

/** `3 minas`, `1 mina`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** English lists go without a comma before their `and`. */
const LOCALES: Readonly<Record<Language, string>> = { es: 'es', en: 'en-GB' };

/** `a, b y c`. */
export function listOf(items: readonly string[], language: Language): string {
  return items.length < 2 ? items.join('') : new Intl.ListFormat(LOCALES[language]).format(items);
}

const percentFormat = (language: Language): (() => Intl.NumberFormat) =>
  once(() => new Intl.NumberFormat(LOCALES[language], { style: 'percent' }));
const PERCENT_FORMATS = catalogue(percentFormat('es'), percentFormat('en'));

/** `63 %`, or `63%` in English. Its space is unbreakable, for a sentence that is wrapped. */
export function unbrokenPercent(share: number, language: Language): string {
  return PERCENT_FORMATS[language]().format(share);
}

/** For text that is not wrapped, where a percentage needs no unbreakable space. */
export function withPlainSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ');
}

export function percent(share: number, language: Language): string {
  return withPlainSpaces(unbrokenPercent(share, language));
}

/** Not by `Intl`, whose tables take longer to load than a first screen does to draw. */
const DECIMAL_SIGNS: Localized = { es: ',', en: '.' };

export function decimal(value: number, digits: number, language: Language): string {
  return value.toFixed(digits).replace('.', DECIMAL_SIGNS[language]);
}

/** `07:05`, or `1:07:05` past the hour. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : ''}${two(seconds / 60)}:${two(seconds)}`;
}

/** `12,3 s`, or as a clock from ten minutes. */
export function duration(milliseconds: number, language: Language, digits = 1): string {
  if (milliseconds >= 600_000) return clockTime(milliseconds);
  return `${decimal(milliseconds / 1000, digits, language)} s`;
}

/** `12,34 s`, for a time that is quick enough to be beaten by hundredths. */
export function preciseDuration(milliseconds: number, language: Language): string {
  return duration(milliseconds, language, milliseconds < 99_995 ? 2 : 1);
}
