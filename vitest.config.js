import { defineConfig } from "vitest/config";

const BUILT = "test/**/*.built.test.ts";
const INSTALL = "test/install.test.ts";
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...timeouts,
          name: "source",
          include: ["test/**/*.test.ts"],
          exclude: [BUILT, INSTALL],
        },
      },
      // Slow, and needs the registry, so only CI and `npm run test:install` run it.
      { test: { ...timeouts, name: "install", include: [INSTALL] } },
      // These read one real build of the bundled games.
      {
        test: {
          ...timeouts,
          name: "built",
          include: [BUILT],
          globalSetup: "test/support/build.ts",
        },
      },
    ],
  },
});
