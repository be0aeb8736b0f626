export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The languages that the word games have words in. The interface's need not be one of them. */
export const DICTIONARIES = ['es', 'en'] as const;
export type Dictionary = (typeof DICTIONARIES)[number];

/** The words that someone who reads the interface in a language plays with. */
export const DICTIONARY_OF: Readonly<Record<Language, Dictionary>> = { es: 'es', en: 'en' };

export const HAS_ENYE: Readonly<Record<Dictionary, boolean>> = { es: true, en: false };
