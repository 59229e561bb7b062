import { preview } from "vite";

// Otherwise the server stops when its standard input ends, as it does at once in the background.
process.env.CI = "true";
(await preview({ configFile: false, appType: "mpa", preview: { port: 4321 } })).printUrls();
