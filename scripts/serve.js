process.env.ASTRO_TELEMETRY_DISABLED = "1";
const { preview } = await import("astro");
await preview({});
