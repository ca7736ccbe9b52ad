// docs/api.md lists exactly what each entry point exports.
import { expect, test } from "bun:test";
import { join, posix } from "node:path";
import { ROOT, read } from "./pages";

/** Each entry point as `[the name that a game imports, its source file]`. */
const ENTRIES = Object.entries(JSON.parse(read("package.json").text).exports).flatMap(([key, conditions]) => {
  const source = conditions["restpoint-source"];
  if (!source) return []; // `restpoint/types/*` is only for the compiler.
  const files = [...new Bun.Glob(source).scanSync(ROOT)].sort();
  return files.map((file) => [posix.join("restpoint", key.replace("*", file.split(/[\\/]/).at(-2))), file]);
});

/** Types leave nothing at run time, so they are read from the source. `verbatimModuleSyntax` has each marked `type`. */
function typesOf(source) {
  if (/^export (type \*|\* from)/m.test(source)) throw new Error("An entry point must name each type that it exports.");
  const listed = [...source.matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, allTypes, list]) =>
    list.split(",").flatMap((item) => (allTypes || /^\s*type \w/.test(item) ? (item.match(/\w+(?=\s*$)/) ?? []) : [])),
  );
  return [...listed, ...(source.match(/(?<=^export (?:declare )?(?:interface|type) )\w+/gm) ?? [])];
}

/** The names in the first and third columns of each section whose heading is an entry point. */
function sectionsOf(page) {
  return page.split(/^## /m).flatMap((section) => {
    const entry = section.match(/^`(.+)`\n/)?.[1];
    const rows = section.match(/^\|.*/gm) ?? [];
    const column = (index) =>
      rows.flatMap((row) => [...row.split("|")[index].matchAll(/`(.+?)`/g)].map(([, name]) => name));
    return entry ? [{ entry, values: column(1), types: column(3) }] : [];
  });
}

function differences(listed, exported) {
  return ["values", "types"].flatMap((kind) => [
    ...exported[kind].filter((name) => !listed[kind].includes(name)).map((name) => `${kind}: ${name} is not listed`),
    ...listed[kind].filter((name) => !exported[kind].includes(name)).map((name) => `${kind}: ${name} is not exported`),
  ]);
}

const SECTIONS = sectionsOf(read("docs/api.md").text);

test("docs/api.md has one section for each entry point", () => {
  expect(SECTIONS.map(({ entry }) => entry).sort()).toEqual(ENTRIES.map(([entry]) => entry).sort());
});

test.each(ENTRIES)("docs/api.md lists exactly the values and types of %s", async (entry, file) => {
  const exported = { values: Object.keys(await import(join(ROOT, file))), types: typesOf(read(file).text) };
  const listed = SECTIONS.find((section) => section.entry === entry) ?? { values: [], types: [] };
  expect(differences(listed, exported)).toEqual([]);
});

test("a name that is missing, left over, in the wrong column or in another section is found", () => {
  const [listed] = sectionsOf(
    "## `a`\n| `kept`, `gone`, `Swapped` | Not `added`. | `Kept`, `Gone` | |\n## `b`\n| `added` | | `Added` | |\n",
  );
  expect(differences(listed, { values: ["kept", "added"], types: ["Kept", "Added", "Swapped"] })).toEqual([
    "values: added is not listed",
    "values: gone is not exported",
    "values: Swapped is not exported",
    "types: Added is not listed",
    "types: Swapped is not listed",
    "types: Gone is not exported",
  ]);
});

test("every way of exporting a type is read, or else refused", () => {
  const source = [
    'export { type, type A, b, type X as C } from "x";',
    'export type {\n  D,\n  Y as E,\n} from "x";',
    "export interface F {}",
    "export type G = 1;",
  ];
  expect(typesOf(source.join("\n"))).toEqual(["A", "C", "D", "E", "F", "G"]);
  expect(() => typesOf('export * from "x";')).toThrow("must name each type");
  expect(() => typesOf('export type * from "x";')).toThrow("must name each type");
});
