// The colours live in styles/base.css, and the canvas reads them from there.

const COLORS = [
  "surface",
  "sunken",
  "line",
  "text",
  "muted",
  "accent",
  "on-accent",
  "danger",
  "target",
  "mine",
] as const;

export type Color = (typeof COLORS)[number];

export type Palette = Record<Color, string> & {
  /** Distinct colours for things that only need telling apart. */
  series: string[];
  /** From few to many. */
  heat: string[];
  font: string;
  mono: string;
};

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const colors = Object.fromEntries(COLORS.map((name) => [name, read(name)]));
  const lists = { series: read("series").split(/\s+/), heat: read("heat").split(/\s+/) };
  return { ...(colors as Record<Color, string>), ...lists, font: read("font"), mono: read("mono") };
}
