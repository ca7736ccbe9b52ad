// Type-checks and runs the samples of many pages at once, in a project that has restpoint installed.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RAW_TYPES } from "../../src/cli/create/tooling";
import { ROOT } from "./pages";
import { escapesOf, stagesOf } from "./stages";

// What a sample may import besides restpoint.
const PACKAGES = ["@types", "arktype", "happy-dom", "inkjs", "preact", "react", "react-dom", "xstate", "boardgame.io"];
const ENTRY = "entry.test.js";

/** Loads every file of a stage, in a folder that also has whatever the stage before it wrote. */
const entryOf = ({ shown, before }) => `
  import { expect } from "bun:test";
  import { cpSync } from "node:fs";
  globalThis.claim = (at, value, expected) => { console.log("reached", at); expect(value).toEqual(expected); };
  process.chdir(import.meta.dir);
  ${before ? `cpSync("../${before}", ".", { recursive: true, force: false });` : ""}
  ${shown.map((name) => `await import("./${name}");`).join("\n")}`;

async function install(project, stages) {
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/restpoint"));
  for (const name of PACKAGES) symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
  const { compilerOptions } = await Bun.file(join(ROOT, "tsconfig.json")).json();
  const checked = stages.flatMap(({ folder, shown }) => shown.map((name) => `${folder}/${name}`));
  const files = {
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      compilerOptions: { ...compilerOptions, moduleDetection: "force" },
      files: ["claim.d.ts", ...checked],
    }),
    // Coverage is written relative to the working directory, which each stage changes.
    "last.test.js": "process.chdir(import.meta.dir);",
    "claim.d.ts": `declare function claim(at: string, value: unknown, expected: unknown): void;
      ${RAW_TYPES}
      declare module "*.png" { const url: string; export default url; }`,
    "bunfig.toml": '[test]\ncoverageSkipTestFiles = false\ncoveragePathIgnorePatterns = ["../**"]',
  };
  for (const stage of stages) {
    files[`${stage.folder}/${ENTRY}`] = entryOf(stage);
    for (const [name, lines] of Object.entries(stage.files))
      files[`${stage.folder}/${name}`] = lines.map(({ text }) => `${text}\n`).join("");
  }
  await Promise.all(Object.entries(files).map(([name, text]) => Bun.write(join(project, name), text)));
}

async function bun(cwd, ...command) {
  // A bare environment, since CI's variables change what `bun test` prints.
  const env = { PATH: process.env.PATH, NO_COLOR: "1" };
  const child = Bun.spawn([process.execPath, ...command], { cwd, env, stderr: "pipe", timeout: 55_000 });
  const [out, err, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
  return { out, err, code };
}

/** Gives each stage its part of a tool's output. A failure that belongs to no stage is thrown. */
function share({ out, err, code }, parts, stages) {
  const found = stages.flatMap((stage) =>
    parts.filter((part) => part.startsWith(`${stage.folder}/`)).map((text) => ({ stage, text })),
  );
  if (found.length < parts.length || (code !== 0 && !found.length)) throw new Error(out + err);
  return found;
}

async function typeErrors(project, stages) {
  const result = await bun(project, join(ROOT, "node_modules/.bin/tsc"), "--pretty", "false");
  return share(result, result.out.split(/^(?=\S)/m).filter(Boolean), stages);
}

async function runErrors(project, stages) {
  const entries = stages.map(({ folder }) => `./${folder}/${ENTRY}`).concat("./last.test.js");
  const result = await bun(project, "test", "--timeout=30000", "--coverage-reporter=lcov", ...entries);
  const [report] = result.err.split(/^\d+ tests? failed:$|^ *\d+ pass$/m);
  const parts = report.split(/^(?:\.\.\/)?(?=stage\d+\/entry\.test\.js:$)/m);
  const failed = parts.filter((part) => /^(\(fail\)|# Unhandled error)/m.test(part));
  const errors = share(result, failed, stages);
  // What comes after an error hasn't run either, which isn't worth saying.
  const sound = stages.filter(({ page }) => !errors.some(({ stage }) => stage.page === page));
  return [...errors, ...unreached(result.out, sound), ...(await uncalled(project, sound))];
}

/** The claims that lie in a branch which nothing takes. */
function unreached(out, stages) {
  return stages.flatMap((stage) =>
    stage.shown
      .flatMap((name) => stage.files[name])
      .filter(({ text, at }) => text.includes(`claim("${at}"`) && !out.includes(`reached ${at}\n`))
      .map(({ at }) => ({ stage, text: `${at}: this claim was never reached.` })),
  );
}

/** The files with a function that nothing calls, in any of the stages that have that version of the file. */
async function uncalled(project, stages) {
  const records = (await Bun.file(join(project, "coverage/lcov.info")).text()).split("end_of_record");
  const files = stages.flatMap((stage) =>
    stage.shown.map((name) => {
      const record = records.find((each) => each.includes(`SF:${stage.folder}/${name}\n`));
      const [, found, hit] = record?.match(/FNF:(\d+)\nFNH:(\d+)/) ?? [0, 1, 0];
      return { stage, name, record, lines: stage.files[name], missed: found - hit };
    }),
  );
  return files
    .filter(({ lines }) => files.every((other) => other.lines !== lines || other.missed > 0))
    .map(({ stage, name, record, missed }) => {
      const line = record?.match(/^DA:(\d+),0$/m)?.[1] ?? 1;
      return {
        stage,
        text: `${stage.folder}/${name}:${line}: ${missed} function(s) from here on never ran. Call them in the page, or in test/docs/unseen.`,
      };
    });
}

/** The problems of each page, by its path. Each names the page and the line. */
export async function checkSamples(pages, shared) {
  const stages = [];
  for (const page of pages)
    for (const [index, stage] of stagesOf(page, shared).entries())
      stages.push({ ...stage, page, folder: `stage${stages.length}`, before: index > 0 && stages.at(-1).folder });
  const project = realpathSync(mkdtempSync(join(tmpdir(), "restpoint-docs-")));
  try {
    await install(project, stages);
    const errors = (await Promise.all([typeErrors(project, stages), runErrors(project, stages)])).flat();
    const located = ({ stage, text }) =>
      text
        .replaceAll(`${project}/`, "")
        .replace(/stage\d+\/([\w./-]+)[:(](\d+)(?:,\d+\)|:\d+)?/g, (all, name, line) => {
          return stage.files[name]?.[line - 1]?.at ?? all;
        })
        .trim();
    const problemsOf = (page) => [
      ...escapesOf(page),
      ...errors.filter(({ stage }) => stage.page === page).map(located),
    ];
    return Object.fromEntries(pages.map((page) => [page.path, problemsOf(page)]));
  } finally {
    rmSync(project, { recursive: true });
  }
}
