import { spawn, spawnSync } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Browsers as their makers ship them, by WebDriver. Playwright drives only its own builds of these. */
export const ENGINES = [
  {
    name: "Firefox",
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  { name: "WebKit", program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
];

export const isInstalled = ({ program }) => !spawnSync(program, ["--help"]).error;

export async function startBrowser({ program, capabilities }) {
  const port = await findFreePort();
  const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return { driver, close: () => driver.quit().finally(() => server.kill()) };
}
