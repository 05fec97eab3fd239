import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { root } from "./stamp.mjs";
import { run } from "./steps.mjs";

/** Chromium without its windows, with which the browser tests take half as long. */
const SHELL = "chromium-headless-shell";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The path of a Chromium for the browser tests, if there is one. */
export function findBrowser() {
  const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return [
    process.env.CHROMIUM_PATH,
    ...onPath(SHELL),
    chromium.executablePath(),
    ...NAMES.flatMap(onPath),
    ...USUAL_PLACES,
  ].find((path) => path && existsSync(path));
}

function installWithApt(name) {
  run("apt-get", ["update"]);
  run("apt-get", ["install", "-y", name], { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

function installWithPlaywright() {
  run(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium"]);
}

export function installBrowser() {
  // The system's package brings its libraries along, but only root may install it.
  const canUseApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const packages = canUseApt ? [SHELL, "chromium"] : [];
  for (const install of [...packages.map((name) => () => installWithApt(name)), installWithPlaywright]) {
    if (findBrowser()) return;
    console.error("Installing Chromium for the browser tests…");
    try {
      install();
    } catch (error) {
      console.error(error.message);
    }
  }
  if (!findBrowser()) throw new Error("No Chromium could be found or installed. Install one, or set CHROMIUM_PATH.");
}
