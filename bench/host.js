import { preview } from "vite";

/** Serves a built site on this machine while `work` runs, and gives it the address. */
export async function hosting(folder, work) {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    return await work(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

/** Keeps Chromium from doing anything but what is timed. */
export const QUIET = [
  "--disable-gpu",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];
