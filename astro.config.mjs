import { defineConfig } from "astro/config";

export default defineConfig({
  srcDir: "src/site",
  trailingSlash: "always",
  build: { assets: "_site", inlineStylesheets: "never" },
  devToolbar: { enabled: false },
});
