// Light and dark. The colours live in styles/base.css, and the canvas reads them from there.

import { update } from "./state.js";
import { recall, remember } from "./storage.js";

const COLORS = [
  "surface",
  "sunken",
  "line",
  "text",
  "muted",
  "accent",
  "on-accent",
  "danger",
  "good",
  "marker",
] as const;

export type Color = (typeof COLORS)[number];

export type Palette = Record<Color, string> & {
  /** Distinct colours for things that only need telling apart. */
  series: string[];
  /** From few to many. */
  heat: string[];
  font: string;
};

const system = matchMedia("(prefers-color-scheme: dark)");
let choice = recall("theme");

function apply(): void {
  const root = document.documentElement;
  root.dataset.theme = (choice ? choice === "dark" : system.matches) ? "dark" : "light";
  const style = getComputedStyle(root);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const colors = Object.fromEntries(COLORS.map((name) => [name, read(name)]));
  const lists = { series: read("series").split(/\s+/), heat: read("heat").split(/\s+/) };
  update({ palette: { ...(colors as Record<Color, string>), ...lists, font: read("font") } });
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
