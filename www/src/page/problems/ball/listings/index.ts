import type { Listings } from "../../../app/contract.js";
import rollingJava from "./rolling/Solution.java?raw";
import rollingCpp from "./rolling/solution.cpp?raw";
import rollingJavascript from "./rolling/solution.js?raw";
import rollingPython from "./rolling/solution.py?raw";
import java from "./Solution.java?raw";
import cpp from "./solution.cpp?raw";
import javascript from "./solution.js?raw";
import python from "./solution.py?raw";

export const method: Listings = {
  Python: python,
  JavaScript: javascript,
  Java: java,
  "C++": cpp,
};

/** Rolls every ball, as Forward does. It is right, and too slow for the judge. */
export const rolling: Listings = {
  Python: rollingPython,
  JavaScript: rollingJavascript,
  Java: rollingJava,
  "C++": rollingCpp,
};
