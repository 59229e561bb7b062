import { type Browser, firefox } from "playwright-core";

// Stock Firefox, driven over WebDriver BiDi. These work as in Chromium: locators, clicks, keys and
// typing, viewports, setInputFiles, the file chooser, downloads, routes, page errors, screenshots
// and blocking service workers. These do not: page.emulateMedia (it throws), a context's colorScheme
// (it is ignored), the clipboard's permissions, and CDP sessions.

/** Playwright's own preferences stop updates, telemetry and safe browsing. These stop the rest. */
const QUIET = {
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

/** Playwright speaks a later BiDi than Firefox ESR does, in two places, and has no option for either. */
function adaptToEsr(browser): void {
  const { _browserSession: session, _connection: connection } = browser._connection.toImpl(browser);
  const send = session.send.bind(session);
  // It sends this for every new context.
  session.send = async (method, ...rest) =>
    method === "emulation.setMediaFeaturesOverride" ? {} : send(method, ...rest);
  const receive = connection._transport.onmessage;
  // It ignores a download that has no id.
  connection._transport.onmessage = (message) => {
    if (message.method?.startsWith("browsingContext.download"))
      message.params.download ??= message.params.url;
    receive(message);
  };
}

export async function launchFirefox(executablePath: string): Promise<Browser> {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    // Its viewer would open each downloaded PDF in a tab.
    firefoxUserPrefs: { ...QUIET, "pdfjs.disabled": true },
    // Without this, a release of Firefox ignores services.settings.server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  adaptToEsr(browser);
  return browser;
}
