import type { Extent } from "./camera.js";

/** Reports a canvas's size now, and whenever it or the screen's pixel density changes. */
export function watchSize(canvas: HTMLCanvasElement, report: (size: Extent) => void): void {
  const measure = (): void => report({ width: canvas.clientWidth, height: canvas.clientHeight });
  const watchDensity = (): void => {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true });
    measure();
  };
  new ResizeObserver(measure).observe(canvas);
  watchDensity();
}
