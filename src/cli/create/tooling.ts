// The package.json and tsconfig.json of a new game.
import manifest from "../../../package.json" with { type: "json" };

const versions = manifest.devDependencies;

const OURS = {
  scripts: {
    dev: "restpoint dev",
    test: "bun test",
    typecheck: "tsc",
    verify: "restpoint verify",
    build: "restpoint build",
    serve: "restpoint serve",
  },
  dependencies: { preact: versions.preact },
  devDependencies: { "@types/bun": versions["@types/bun"] },
  compilerOptions: { types: ["bun"], jsxImportSource: "preact" },
};

const REACT = {
  scripts: {
    dev: "vite",
    test: "vitest run",
    typecheck: "tsc",
    verify: "restpoint verify src",
    build: 'restpoint build src --with "vite build"',
    preview: "vite preview",
  },
  dependencies: { react: versions.react, "react-dom": versions["react-dom"] },
  devDependencies: {
    "@types/react": versions["@types/react"],
    "@types/react-dom": versions["@types/react-dom"],
    "@vitejs/plugin-react": "^6.4.0",
    vite: "^8.4.6",
    vitest: "^4.1.12", // Version 5 needs Node 22.
  },
  compilerOptions: { types: ["vite/client"] },
};

const toolingOf = (template: string) => (template === "react" ? REACT : OURS);

/** The package.json of a game that depends on `restpoint`. */
export function packageOf(template: string, name: string, restpoint: string): object {
  const { scripts, dependencies, devDependencies } = toolingOf(template);
  const bun = `^${manifest.engines.bun.replace(">=", "")}`;
  return {
    name,
    private: true,
    type: "module",
    scripts,
    dependencies: { ...dependencies, restpoint },
    // With Bun among them, the scripts run on a machine that has only Node.
    devDependencies: { ...devDependencies, bun, typescript: versions.typescript },
    // Bun's install script puts its binary in place, and npm asks before it trusts one.
    allowScripts: { bun: true },
    // From a git URL, restpoint builds its JavaScript as it is installed, which Bun does only for a package that it trusts.
    trustedDependencies: ["bun", "restpoint"],
  };
}

/** The declaration that a game needs to import a file's text. Vite's own types have it already. */
export const RAW_TYPES = `// What \`import text from "./assets/town.tmx?raw"\` gives.
declare module "*?raw" {
  const text: string;
  export default text;
}
`;

/** A game's tsconfig.json. */
export function tsconfigOf(template: string): object {
  return {
    compilerOptions: {
      target: "ESNext",
      module: "Preserve",
      moduleResolution: "bundler",
      lib: ["ESNext", "DOM", "DOM.Iterable"],
      jsx: "react-jsx",
      ...toolingOf(template).compilerOptions,
      noEmit: true,
      skipLibCheck: true,
      strict: true,
      noUncheckedIndexedAccess: true,
    },
    // Tiled's tilesets end in .tsx.
    exclude: [template === "react" ? "src/assets/**/*.tsx" : "assets", "dist", "node_modules"],
  };
}
