// Seeded inputs at the judge's limits and at ours, as lists of arguments.

/** @typedef {[n: number, m: number, x: number, y: number, queries: number[][]]} BallArguments */
/** @typedef {[points: number[][], routes: number[][]]} RobotsArguments */

const SIDE = 1_000_000_000;

/**
 * Integers from `low` to `high`, from a Lehmer generator.
 * @param {number} seed
 * @returns {(low: number, high: number) => number}
 */
export function seededIntegers(seed) {
  let state = seed * 7919 + 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + Math.floor((state / 2147483647) * (high - low + 1));
  };
}

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} item
 */
function list(length, item) {
  return Array.from({ length }, (_, index) => item(index));
}

/**
 * The target is where a rolled ball ends, so the range survives every query.
 * @param {number} count
 * @returns {BallArguments}
 */
export function ballInput(count) {
  const integer = seededIntegers(1);
  const onGrid = (/** @type {number} */ at) => Math.max(0, Math.min(SIDE - 1, at));
  let [x, y] = [0, 0];
  const queries = list(count, () => {
    const [command, dx] = [integer(0, 3), integer(1, 4_000_000)];
    const shift = command % 2 === 0 ? -dx : dx;
    if (command < 2) y = onGrid(y + shift);
    else x = onGrid(x + shift);
    return [command, dx];
  });
  return [SIDE, SIDE, x, y, queries];
}

/**
 * Random routes between different points. The defaults are the judge's largest.
 * @returns {RobotsArguments}
 */
export function wanderingRobots(robots = 100, side = 100) {
  const integer = seededIntegers(2);
  const points = list(side, (index) => [index + 1, integer(1, side)]);
  let point = 0;
  const another = () => {
    point = (point + integer(1, side - 1)) % side;
    return point + 1;
  };
  return [points, list(robots, () => list(100, another))];
}

/**
 * The judge's worst: 50 pairs that cross the floor together, back and forth.
 * @returns {RobotsArguments}
 */
export function shuttlingRobots() {
  const points = list(50, (pair) => [
    [1, pair + 1],
    [100, 100 - pair],
  ]).flat();
  return [points, list(100, (robot) => list(100, (stop) => robot - (robot % 2) + (stop % 2) + 1))];
}

/**
 * Pairs that collide all the time on a 1,000 × 1,000 floor. 1,000 robots make nearly our most moves.
 * @returns {RobotsArguments}
 */
export function collidingRobots(robots = 1000) {
  const points = list(robots / 2, (pair) => [
    [1, 1000 - pair],
    [1000, 1000 - pair],
  ]).flat();
  return [
    points,
    list(robots, (robot) => list(100, (stop) => robot - (robot % 2) + (stop % 2) + 1)),
  ];
}
