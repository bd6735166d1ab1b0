export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** The step that a fractional position is heading for, and how much of the way it has come. */
export function glideAt(position: number): { step: number; share: number } {
  const step = Math.ceil(position);
  return { step, share: 1 - (step - position) };
}
