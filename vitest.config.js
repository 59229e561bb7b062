import { defineConfig } from "vitest/config";

const BUILT = "test/**/*.built.test.ts";
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...timeouts, name: "source", include: ["test/**/*.test.ts"], exclude: [BUILT] } },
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
