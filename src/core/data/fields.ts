// Small checks on the structure of our own files, made without a schema library, which every player would have to download.
import { isPlainObject } from "./json";

/** Whether a value is what a field should hold. */
export type FieldCheck = (value: unknown) => boolean;

/** Passes text. */
export const isText: FieldCheck = (value) => typeof value === "string";

/** Passes numbers. */
export const isNumber: FieldCheck = (value) => typeof value === "number";

/** Passes what `test` does, and nothing at all. */
export function maybe(test: FieldCheck): FieldCheck {
  return (value) => value === undefined || test(value);
}

/** Passes arrays whose items all pass `test`. */
export function listOf(test: FieldCheck): FieldCheck {
  return (value) => Array.isArray(value) && value.every(test);
}

/** The name of the first field of `value` that fails its test. */
export function badField(fields: Readonly<Record<string, FieldCheck>>, value: unknown): string | undefined {
  for (const key in fields) if (!(isPlainObject(value) && fields[key]?.(value[key]))) return key;
  return undefined;
}

/** Passes objects whose fields all pass. */
export function objectOf(fields: Readonly<Record<string, FieldCheck>>): FieldCheck {
  return (value) => badField(fields, value) === undefined;
}
