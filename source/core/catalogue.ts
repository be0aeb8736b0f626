import type { Language } from './language.js';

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

/** `a, b y c`. */
export function listOf(items: readonly string[], conjunction: string): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function decimal(value: number, digits: number, language: Language): string {
  return value.toFixed(digits).replace('.', language === 'es' ? ',' : '.');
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
