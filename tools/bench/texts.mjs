// Texts of the shapes that cost the reader most, each at a scale of 1 or 10.

/**
 * @param {number} count
 * @param {(index: number) => string} item
 */
function joined(count, item, separator = "\n") {
  return Array.from({ length: count }, (_, index) => item(index)).join(separator);
}

/** @param {number} dx */
function longCall(dx) {
  const queries = joined(100, (index) => `[${index % 4}, ${dx}]`, ", ");
  return `print(solution(9, 9, 0, 0, [${queries}]))`;
}

/** @type {Record<string, (scale: number) => string>} */
export const TEXTS = {
  "250,000 variables": (scale) =>
    `${joined(25_000 * scale, (index) => `v${index} = ${index}`)}\n${longCall(1)}`,
  "10,000 calls of 100 queries": (scale) => joined(1000 * scale, (index) => longCall(index + 1)),
  "10 MB of bare rows, refused": (scale) =>
    joined(70_000 * scale, (index) => `${index % 4} ${10_000_000_000 + index}`),
};
