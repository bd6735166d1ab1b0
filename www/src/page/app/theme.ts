// Light and dark.

import { readPalette } from "../drawing/palette.js";
import { recall, remember } from "../lib/storage.js";
import { update } from "./state.js";

const system = matchMedia("(prefers-color-scheme: dark)");
let choice = recall("theme");

function apply(): void {
  const root = document.documentElement;
  root.dataset.theme = (choice ? choice === "dark" : system.matches) ? "dark" : "light";
  update({ palette: readPalette() });
}

export function startTheme(): void {
  system.addEventListener("change", apply);
  apply();
}

export function toggleTheme(): void {
  choice = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  remember("theme", choice);
  apply();
}
