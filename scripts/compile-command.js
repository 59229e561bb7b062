import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "vite";

/** jschardet's last step names a text's language. Nothing here asks, and it takes longer than a look-up. */
const withoutLanguages = {
  name: "jschardet-without-languages",
  load: {
    filter: { id: /jschardet[/\\]build[/\\]pipeline[/\\]language\.js$/ },
    handler: () => "export const fillLanguages = (_, results) => results;",
  },
};

/** Hundreds of small modules take longer to find than to run, so the command is bundled with its libraries. */
export async function compileCommand() {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [withoutLanguages],
    ssr: { noExternal: true, external: ["@resvg/resvg-js"] },
    build: {
      ssr: true,
      target: "node20",
      outDir: "lib/command",
      license: { fileName: "LICENCES.md" },
      rolldownOptions: {
        input: { main: "src/node/cli/main.ts", worker: "src/node/build/worker.ts" },
        // As deep as src/node/package.ts, which finds the package from its own place.
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
  // Libraries read these from beside their own code.
  for (const file of ["unicode-properties/data.trie", "harfbuzzjs/dist/harfbuzz.wasm"])
    copyFileSync(`node_modules/${file}`, `lib/command/${basename(file)}`);
}
