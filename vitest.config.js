import { defineConfig } from "vitest/config";

const SLOW = "test/**/*.slow.test.ts";
const BUILT = "test/**/*.built.test.ts";
const INSTALL = "test/install.test.ts";
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    // By default one core is left idle, which on two is half the machine.
    maxWorkers: "100%",
    globalSetup: "test/support/cache.ts",
    projects: [
      // These need only the source. They share modules, as loading takes longer than most tests.
      {
        test: {
          ...timeouts,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [SLOW, BUILT, INSTALL],
          isolate: false,
          env: { QUICK_TESTS: "true" },
        },
      },
      // These take seconds, or need lib/, an outside program or a mocked module.
      { test: { ...timeouts, name: "slow", include: [SLOW] } },
      // Slow, and needs the registry, so only CI and `npm run test:install` run it.
      { test: { ...timeouts, testTimeout: 900_000, name: "install", include: [INSTALL] } },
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
