import { spawnSync } from "node:child_process";

// Astro's checker covers the .ts files as well as the .astro pages that tsc cannot read.
const { status } = spawnSync("astro check --minimumFailingSeverity warning", {
  shell: true,
  stdio: "inherit",
  env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" },
});
process.exitCode = status ?? 1;
