// What every set of words needs, in the page and in the terminal alike.

export type Language = "en" | "ko";

/** 1234567 as "1,234,567", which both languages write alike. */
export function digits(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row" or "2 rows". */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${digits(count)} ${Number(count) === 1 ? one : many}`;
}
