import { execSync } from "node:child_process";

// Astro's checker covers the .ts files as well as the .astro pages that tsc cannot read.
execSync("astro check --minimumFailingSeverity warning", {
  stdio: "inherit",
  env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" },
});
