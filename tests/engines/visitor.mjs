// Using the page through its documented ids, in whichever browser.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../support/command.mjs";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(action: Function, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, text: string) => Promise<unknown>} type
 * @property {(selector: string, path: string) => Promise<unknown>} chooseFile
 * @property {() => Promise<unknown>} close
 */

export class Visitor {
  #folder = mkdtempSync(join(tmpdir(), "gridstep-test-"));
  #files = 0;

  /** @param {Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    // Going to another fragment alone would load nothing.
    await this.driver.goto("about:blank");
    await this.driver.goto(url);
    await this.sees("#answer[data-value]");
  }

  /** Waits until something matches. */
  sees(selector) {
    const isThere = () => this.driver.evaluate((it) => !!document.querySelector(it), selector);
    return until(isThere).catch((cause) => {
      throw new Error(`Never saw ${selector}`, { cause });
    });
  }

  read(selector, property = "textContent") {
    return this.driver.evaluate((it, key) => document.querySelector(it)[key], selector, property);
  }

  chooseFile(selector, text) {
    const path = join(this.#folder, `${++this.#files}.txt`);
    writeFileSync(path, text);
    return this.driver.chooseFile(selector, path);
  }

  /** Checks a solution as far as its verdict. */
  async check(source) {
    await this.driver.click("#check-tab");
    await this.sees("#solution-file");
    await this.chooseFile("#solution-file", source);
    await this.sees('#verdict:not([data-verdict], [aria-busy="true"])');
    await this.driver.click("#check");
    await this.sees("#verdict:not(:empty)");
    return this.driver.evaluate(() => {
      const { dataset, textContent } = document.getElementById("verdict");
      return { verdict: dataset.verdict, text: textContent };
    });
  }

  async leave() {
    await this.driver.close();
    rmSync(this.#folder, { recursive: true });
  }
}
