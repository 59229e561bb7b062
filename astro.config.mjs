import { defineConfig } from "astro/config";

export default defineConfig({
  srcDir: "src/site",
  trailingSlash: "always",
  // No game can take a name with a dot, and some hosts hide one that starts with an underscore.
  build: { assets: "site.files", inlineStylesheets: "never" },
  // A worker in module form can load the PDF writer only when it is asked for a PDF.
  vite: { worker: { format: "es" } },
  devToolbar: { enabled: false },
});
