// The programs that only the tests and the benchmark need: a browser and three compilers.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { announce, attempt, fail, output } from "./shell.mjs";

const BROWSER_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_BROWSER_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
  "/opt/google/chrome/chrome",
];

/** Each command, and the Debian package that has it. */
const COMPILERS = { python3: "python3", javac: "default-jdk-headless", "g++": "g++" };

/** The path of Chrome or Chromium: `CHROME_PATH`, then `PATH`, then the usual places. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROME_PATH names no file: ${chosen}`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSER_COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_BROWSER_PLACES, chromium.executablePath()].find(existsSync);
}

/** Like `findBrowser`, but installs one where there is none. */
export function getBrowser() {
  if (!findBrowser() && !installFromDebian("chromium", "fonts-noto-cjk")) {
    attempt("npx", "playwright", "install", "chromium");
  }
  return findBrowser() ?? fail("Chrome or Chromium is needed. Install one, or set CHROME_PATH.");
}

export function getCompilers() {
  for (const [command, debianPackage] of Object.entries(COMPILERS)) {
    if (output(command, "--version") === undefined && !installFromDebian(debianPackage)) {
      fail(`The tests need ${command}. On Debian or Ubuntu: sudo apt install ${debianPackage}`);
    }
  }
}

/**
 * Only as root, as in a container: a test run should not ask for a password.
 * @param {string[]} packages
 */
function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !output("apt-get", "--version")) return false;
  announce(`installing ${packages.join(", ")}`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  return attempt("apt-get", "update", "-qq") && attempt("apt-get", "install", "-yqq", ...packages);
}
