import type { Listings } from "../../../app/contract.js";
import java from "./Solution.java?raw";
import cpp from "./solution.cpp?raw";
import javascript from "./solution.js?raw";
import python from "./solution.py?raw";

export const listings: Listings = {
  Python: python,
  JavaScript: javascript,
  Java: java,
  "C++": cpp,
};
