// A language is a folder in messages/, and is found there when the game is built.

/** The name of such a folder, which is the language's ISO 639 code. */
export type Language = string;

/** A folder's `language.json`. */
interface About {
  /** Its name for itself, so that a reader can find it from any other language. */
  readonly name: string;
  readonly direction: 'ltr' | 'rtl';
  /** Whose dates and lists to use. */
  readonly locale: string;
  /** Its place in a list of languages. */
  readonly position: number;
}

/** Looks up what `import.meta.glob` found of one file in every language's folder. */
export function byLanguage<Content>(
  files: Readonly<Record<string, Content>>,
): (language: Language) => Content {
  const contents = new Map(Object.entries(files).map(([path, file]) => [folderOf(path), file]));
  return (language) => {
    const content = contents.get(language);
    if (!content) throw new Error(`The language "${language}" lacks a file.`);
    return content;
  };
}

function folderOf(path: string): Language {
  return path.split('/').at(-2) ?? '';
}

const FOUND = import.meta.glob<About>('./messages/*/language.json', {
  eager: true,
  import: 'default',
});

export const aboutLanguage = byLanguage(FOUND);

export const LANGUAGES: readonly Language[] = Object.keys(FOUND)
  .map(folderOf)
  .sort((one, other) => aboutLanguage(one).position - aboutLanguage(other).position);

export function isLanguage(text: unknown): text is Language {
  return LANGUAGES.some((language) => language === text);
}

/** The first of the locales (`fr-CA`, `vi_VN.UTF-8`) that the game speaks, else English. */
export function chooseLanguage(locales: readonly string[]): Language {
  return locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]).find(isLanguage) ?? 'en';
}
