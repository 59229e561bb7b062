process.env.ASTRO_TELEMETRY_DISABLED = "1";
// Otherwise the server stops when its standard input ends, as it does at once in the background.
process.env.CI = "true";
const { preview } = await import("astro");
await preview({});
