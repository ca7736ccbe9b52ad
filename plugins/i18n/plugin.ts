import { quoteAll, RestpointError, type } from "../../src/core/data";
import { createPlugin, type Plugin, type PluginEventsOf } from "../../src/core/kernel";
import { createPreferences, devicePlugin, type Preferences } from "../device";
import { bestLanguage, directionOf, lineOf } from "./languages";
import { createFormatter, type Markup, type Messages, type Values } from "./messages";

/** `app.i18n`. */
export interface I18n<Key extends string = string> {
  readonly language: string;
  readonly languages: readonly string[];
  readonly dir: "ltr" | "rtl";
  /** Switches now, and on this device from now on. `undefined` follows the browser again. */
  setLanguage(language: string | undefined): void;
  /** Whether the present language, or one that it falls back on, has this key. */
  has(key: string): boolean;
  /** A message as plain text. One that no language can format gives its key. */
  t(key: Key, values?: Values): string;
  /** A message with tags, for `Styled` and `Typewriter`. Its values stay text. */
  rich(key: Key, values?: Values): Markup;
}

function checkTag(tag: string): string {
  try {
    Intl.getCanonicalLocales(tag);
    return tag;
  } catch (error) {
    throw new RestpointError("bad-argument", `"${tag}" is not a language tag. Write one like "en" or "pt-BR".`, error);
  }
}

function chosen(languages: readonly string[], preferences: Preferences, window: Window | undefined): string {
  const stored = preferences.get("language");
  const tags = [...(typeof stored === "string" ? [stored] : []), ...(window?.navigator.languages ?? [])];
  return bestLanguage(tags, languages) ?? languages[0] ?? "en";
}

function plainOf({ parts }: Markup): string {
  return parts.map((part) => (typeof part === "string" ? part : part.text)).join("");
}

/** Says a message with no app running, as the page of a failed start must. One that is missing gives its id. */
export type SayAlone = (id: string, game: string, window: Window | undefined) => string;

function sayAlone(messages: Messages): SayAlone {
  const languages = Object.keys(messages);
  const quiet = { warn() {} };
  return (id, game, window) => {
    const language = chosen(languages, createPreferences(game, window, quiet), window);
    return plainOf(createFormatter(messages, quiet)([...lineOf(language, languages), ...languages.slice(0, 1)], id));
  };
}

/** Messages in the player's language. `defineMessages` gives this plugin with typed keys. */
export const i18nPlugin = createPlugin("i18n", {
  depends: [devicePlugin],
  config: { messages: { en: {} } as Messages, sayAlone: undefined as SayAlone | undefined },
  events: type<{ "i18n:change": { readonly language: string } }>(),
  api: ({ config: { messages }, require, log, on, emit }): I18n => {
    const { preferences, window, listen } = require(devicePlugin);
    const languages = Object.keys(messages).map(checkTag);
    const [first = "en"] = languages;
    const format = createFormatter(messages, log);
    const choose = (): string => chosen(languages, preferences, window);
    let language = choose();
    function follow(): void {
      if (language === choose()) return;
      language = choose();
      emit("i18n:change", { language });
    }
    on("device:preference", follow);
    listen(window, "languagechange", follow);
    const line = (): string[] => [...lineOf(language, languages), first];
    const rich: I18n["rich"] = (key, values) => format(line(), key, values);
    return {
      languages,
      get language() {
        return language;
      },
      get dir() {
        return directionOf(language);
      },
      setLanguage(tag) {
        if (tag !== undefined && !bestLanguage([tag], languages))
          throw new RestpointError(
            "bad-argument",
            `There are no messages in "${tag}". Use one of ${quoteAll(languages)}.`,
          );
        preferences.set("language", tag);
      },
      rich,
      has: (key) => line().some((each) => typeof messages[each]?.[key] === "string"),
      t: (key, values) => plainOf(rich(key, values)),
    };
  },
  start: ({ api, require, on, onStop }) => {
    const { root } = require(devicePlugin);
    if (!root) return;
    for (const [name, field] of [
      ["lang", "language"],
      ["dir", "dir"],
    ] as const) {
      const before = root.getAttribute(name);
      const mark = (): void => root.setAttribute(name, api[field]);
      mark();
      on("i18n:change", mark);
      onStop(() => (before === null ? root.removeAttribute(name) : root.setAttribute(name, before)));
    }
  },
});

/** The i18n plugin with these keys. */
export type I18nPlugin<Key extends string = string> = Plugin<"i18n", I18n<Key>, PluginEventsOf<typeof i18nPlugin>>;

/** The i18n plugin for a game. The first language has every key, and serves whatever the others lack. */
export function defineMessages<Key extends string>(
  language: string,
  messages: Readonly<Record<Key, string>>,
  translations: Readonly<Record<string, Readonly<Partial<Record<NoInfer<Key>, string>>>>> = {},
): I18nPlugin<Key> {
  const all = { [language]: messages, ...translations };
  return i18nPlugin.configure({ messages: all, sayAlone: sayAlone(all) });
}
