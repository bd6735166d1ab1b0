// Inputs that the page makes itself: random ones, and the three kinds of example.

import { type Argument, isSameInput, pack, randomInput, type Size } from "../../engine/input.js";
import type { Example, Source } from "../app/contract.js";
import { words } from "../app/words.js";

export function randomSource(problem: string, size: Size, seed: number): Source {
  return { input: randomInput(problem, size, seed), random: { size, seed } };
}

export function exampleMakers(problem: string): {
  official(number: number, values: Argument[], answer: bigint): Example;
  designed(name: () => string, values: Argument[]): Example;
  largest(name: () => string, seed: number): Example;
} {
  const designed = (name: () => string, values: Argument[], expected?: bigint): Example => ({
    name,
    source: () => ({ input: pack(problem, values), expected }),
    is: ({ input }) => isSameInput(input, pack(problem, values)),
  });
  return {
    designed,
    official: (number, values, answer) => ({
      ...designed(() => words().officialExample(number), values, answer),
      official: number,
    }),
    largest: (name, seed) => ({
      name,
      source: () => randomSource(problem, "largest", seed),
      is: ({ input, random }) =>
        input.problem === problem && random?.size === "largest" && random.seed === seed,
    }),
  };
}
