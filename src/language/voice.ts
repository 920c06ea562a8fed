import { createInstance, type TFunction } from 'i18next';
import type { CataloguePart } from './catalogue.ts';
import type { Language } from './languages.ts';

/** Everything needed to word something for one reader. Keys outside `common` are `part:key`. */
export interface Voice {
  readonly language: Language;
  readonly t: TFunction<['common', ...CataloguePart[]]>;
}

interface Messages {
  [key: string]: string | Messages;
}

/** The result of `import.meta.glob` on the parts that a front end uses, so that it ships no others. */
type Files = Readonly<Record<string, () => Promise<unknown>>>;

/** French has a plural form for round millions; ours always reads like the ordinary one. */
function withMillions(messages: Messages): Messages {
  const filled: Messages = {};
  for (const [key, message] of Object.entries(messages)) {
    filled[key] = typeof message === 'string' ? message : withMillions(message);
    if (key.endsWith('_other')) filled[key.replace(/other$/, 'many')] = message;
  }
  return filled;
}

async function loadPart(
  files: Files,
  language: Language,
  part: CataloguePart,
): Promise<[string, Messages]> {
  const [, load] =
    Object.entries(files).find(([path]) => path.endsWith(`/${language}/${part}.json`)) ?? [];
  if (!load) throw new Error(`The ${language} catalogue has no part "${part}".`);
  return [part, withMillions(((await load()) as { default: Messages }).default)];
}

/** Loads a language: `common` and `errors` always, and the other parts named. */
export async function loadVoiceFrom(
  files: Files,
  language: Language,
  parts: readonly CataloguePart[],
): Promise<Voice> {
  const names = new Set<CataloguePart>(['common', 'errors', ...parts]);
  const loaded = await Promise.all([...names].map((part) => loadPart(files, language, part)));
  const instance = createInstance();
  await instance.init({
    lng: language,
    fallbackLng: false,
    defaultNS: 'common',
    resources: { [language]: Object.fromEntries(loaded) },
    initAsync: false,
    // Messages are only ever shown as text, never parsed as markup.
    interpolation: { escapeValue: false },
  });
  return { language, t: instance.t };
}
