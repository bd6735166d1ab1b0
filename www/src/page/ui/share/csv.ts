// A range of steps as CSV, written in slices so that the page stays responsive.

import type { Job } from "../../app/jobs.js";
import { state } from "../../app/state.js";

const SLICE_MS = 30;
const MOST_BYTES = 500_000_000;

export class CsvTooLarge extends Error {
  constructor(readonly step: number) {
    super("The CSV is too large");
  }
}

export async function exportCsv(first: number, last: number, job: Job): Promise<Blob> {
  const { header, lines } = state.scene.csv;
  const parts = [new Blob([`${header}\n`])];
  let bytes = 0;
  for (let step = first; step <= last; ) {
    const deadline = performance.now() + SLICE_MS;
    let slice = "";
    do slice += lines(step++);
    while (step <= last && performance.now() < deadline);
    bytes += slice.length;
    if (bytes > MOST_BYTES) throw new CsvTooLarge(step);
    parts.push(new Blob([slice]));
    await job.pause((step - first) / (last - first + 1));
  }
  return new Blob(parts, { type: "text/csv" });
}
