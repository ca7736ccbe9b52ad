// Runs each benchmark in a production process of its own: `bun run bench [name ...]`.
import { cpus } from "node:os";
import { join } from "node:path";

/** In the order of docs/performance.md. The last has no figure there. */
const ALL = [
  "move",
  "shapes",
  "scale",
  "save",
  "search",
  "bots",
  "list",
  "frames",
  "physics",
  "sim",
  "first-move",
  "start",
  "server",
  "secrets",
  "arena",
  "growth",
];

const asked = Bun.argv.slice(2);
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${ALL.join(", ")}.`);
  process.exit(2);
}

const secondsSince = (start: number): number => Math.round((performance.now() - start) / 1000);
console.log(`Bun ${Bun.version}, ${process.platform} ${process.arch}, ${cpus().length} cores`);
for (const name of asked.length > 0 ? asked : ALL) {
  console.log(`\n## ${name}`);
  const start = performance.now();
  const { success } = Bun.spawnSync([process.execPath, join(import.meta.dir, `${name}.ts`)], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "inherit", "inherit"],
  });
  console.log(`\n(${name} ${success ? "took" : "FAILED after"} ${secondsSince(start)} s)`);
  if (!success) process.exitCode = 1;
}
console.log(`\nIn all: ${secondsSince(0)} s`);
