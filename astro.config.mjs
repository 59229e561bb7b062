import { defineConfig } from "astro/config";

export default defineConfig({
  srcDir: "src/site",
  trailingSlash: "always",
  build: { assets: "_site", inlineStylesheets: "never" },
  // A worker in module form can load the PDF writer only when it is asked for a PDF.
  vite: { worker: { format: "es" } },
  devToolbar: { enabled: false },
});
