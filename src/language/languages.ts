export const LANGUAGES = ['en', 'vi', 'ms', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself, so that a reader can find it from any other. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  vi: 'Tiếng Việt',
  ms: 'Bahasa Melayu',
  fr: 'Français',
};

export function isLanguage(text: unknown): text is Language {
  return LANGUAGES.some((language) => language === text);
}

/** The first of the locales (`fr-CA`, `vi_VN.UTF-8`) that the game speaks, else English. */
export function chooseLanguage(locales: readonly string[]): Language {
  return locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]).find(isLanguage) ?? 'en';
}
