// Seeded edits that reach a table through any chain of names, containers, functions and blocks.

// Each rule is [Python, JavaScript] for the list A. T and U are new names, and `<table T>` or
// `<row T>` is a further edit, to T.
const ENDS = {
  table: [
    ["A.append(ROW)", "A.push(ROW);"],
    ["A.insert(0, ROW)", "A.splice(0, 0, ROW);"],
    ["A[0] = ROW", "A[0] = ROW;"],
    ["A[-1][1] += 1", "A.at(-1)[1]++;"],
    ["A.extend(TABLE)", "A.push(...TABLE);"],
    ["T = A\nT += [ROW]", "A[A.length] = ROW;"],
    ["A.sort()", "A.reverse();"],
  ],
  row: [
    ["A[1] += 1", "A[1]++;"],
    ["A[1] = K", "A[1] = K;"],
    ["A[:] = ROW", "A.fill(1);"],
    ["A[0], A[1] = ROW", "[A[0], A[1]] = ROW;"],
  ],
};

/** Ways from a table to one of its rows, or to another table of the same rows. */
const DESCENTS = [
  ["T = A[0]\n<row T>", "const T = A[0];\n<row T>"],
  ["T, *U = A\n<row T>", "const [T, ...U] = A;\n<row T>"],
  ["T = max(A)\n<row T>", "const T = A.reduce((a, b) => (a[1] > b[1] ? a : b));\n<row T>"],
  ["T = next(iter(A))\n<row T>", "const T = A.find((U) => U[1] > 0);\n<row T>"],
  ["for T in A:\n    <row T>", "for (const T of A) {\n<row T>\n}"],
  ["for U, T in enumerate(A):\n    <row T>", "for (const [U, T] of A.entries()) {\n<row T>\n}"],
  ["for T, U in zip(A, A[:]):\n    <row T>", "A.forEach((T, U) => {\n<row T>\n});"],
  ["for U in range(len(A)):\n    <row A[U]>", "for (const U in A) {\n<row A[U]>\n}"],
  ["def U(T):\n    <row T>\nlist(map(U, A))", "function U(T) {\n<row T>\n}\nA.map(U);"],
  ["def U(T):\n    <row T>\n[U(r) for r in A]", "A.forEach(function (T) {\n<row T>\n});"],
  ["T = list(A)\n<table T>", "const T = [...A];\n<table T>"],
  ["T = A.copy()\n<table T>", "const T = Array.from(A);\n<table T>"],
  ["T = sorted(A)\n<table T>", "const T = A.toSorted();\n<table T>"],
  ["T = [r for r in A if r]\n<table T>", "const T = A.filter((r) => r);\n<table T>"],
  ["T = A + [ROW]\n<table T>", "const T = [].concat(A);\n<table T>"],
  ["T = [r[:] for r in A]\n<table T>", "const T = A.map((r) => [...r]);\n<table T>"],
];

/** Ways to the very same list, whether it is a table or a row. */
const ALIASES = [
  ["T = A\n<same T>", "const T = A;\n<same T>"],
  ["T = U = A\n<same U>", "let T, U;\nT = U = A;\n<same T>"],
  ["U, T = 0, A\n<same T>", "const [U, T] = [0, A];\n<same T>"],
  ["T = None or A\n<same T>", "const T = null ?? A;\n<same T>"],
  ["T = [] if n < 0 else A\n<same T>", "const T = n < 0 ? [] : A;\n<same T>"],
  ["T = (0, A)\n<same T[1]>", "const T = [0, A];\n<same T[1]>"],
  ['T = {}\nT["k"] = A\n<same T["k"]>', "const T = {};\nT.k = A;\n<same T.k>"],
  ["T = dict(k=A)\nU = T.get('k')\n<same U>", "const { k: T } = { k: A };\n<same T>"],
  ["U = []\nU.append(A)\nT = U.pop()\n<same T>", "const T = new Map([[1, A]]).get(1);\n<same T>"],
  ["for T in (A,):\n    <same T>", "for (const T of [A]) {\n<same T>\n}"],
  ["def U(T):\n    <same T>\nU(A)", "function U(T) {\n<same T>\n}\nU(A);"],
  ["def U(k, T):\n    <same T>\nU(T=A, k=0)", "const U = ({ T }) => {\n<same T>\n};\nU({ T: A });"],
  ["def U(T=A):\n    <same T>\nU()", "function U(T = A) {\n<same T>\n}\nU();"],
  ["def U(*T):\n    <same T[0]>\nU(A)", "function U(...T) {\n<same T[0]>\n}\nU(A);"],
  ["def U():\n    <same A>\nU()", "(() => {\n<same A>\n})();"],
  ["T = (lambda a: a)(A)\n<same T>", "((T) => {\n<same T>\n})(A);"],
  ["def U(a):\n    return a\nT = U(A)\n<same T>", "const U = (a) => a;\nconst T = U(A);\n<same T>"],
  ["def U():\n    yield A\nfor T in U():\n    <same T>", "const U = () => A;\n<same U()>"],
  [
    "class U:\n    def __init__(self, a):\n        self.k = a\nT = U(A)\n<same T.k>",
    "class U { constructor(a) { this.k = a; } }\nconst T = new U(A);\n<same T.k>",
  ],
  [
    "class U:\n    def go(self, T):\n        <same T>\nU().go(A)",
    "const U = { go(T) {\n<same T>\n} };\nU.go(A);",
  ],
  ["class U:\n    k = A\n<same U.k>", "class U { static k = A; }\n<same U.k>"],
];

/** Blocks that run their BODY at least once. T is a new name. */
export const BLOCKS = [
  ["if n > 0:\n    BODY", "if (n > 0) {\nBODY\n}"],
  ["T = True\nif T:\n    BODY", "switch (1) {\ncase 1:\nBODY\n}"],
  ["if n < 0:\n    pass\nelse:\n    BODY", "if (n < 0) {} else {\nBODY\n}"],
  ["try:\n    BODY\nfinally:\n    pass", "try {\nBODY\n} finally {}"],
  ["with memoryview(b'') as T:\n    BODY", "T: {\nBODY\n}"],
  ["for T in range(2):\n    BODY", "T:\nfor (let i = 0; i < 2; i++) {\nBODY\n}"],
  ["while True:\n    BODY\n    break", "let T = 0;\ndo {\nBODY\n} while (++T < 2);"],
];

/** Puts `lines` where `marker` matches in `code`, indented as far as that is. */
export function nested(code, marker, lines) {
  return code.replace(new RegExp(`( *)${marker}`), (_, indent) => lines.replace(/^/gm, indent));
}

/** An edit to the list that `subjects` spell, at most `depth` steps away from it. */
export function edit(pick, depth, kind = "table", subjects = ["Q", "Q"]) {
  const blocks = BLOCKS.map((pair) => pair.map((it) => it.replace("BODY", "<same A>")));
  const ways = kind === "table" ? [DESCENTS, ALIASES, blocks] : [ALIASES, blocks];
  const names = { T: `T_${depth}`, U: `U_${depth}` };
  const rule = pick(depth === 0 ? ENDS[kind] : pick(ways)).map((code, side) =>
    code.replace(/\b[ATU]\b/g, (name) => names[name] ?? subjects[side]),
  );
  const marker = "<(table|row|same) (.+)>";
  const further = rule.map((code) => code.match(marker));
  if (!further[0]) return rule;
  const next = further[0][1] === "same" ? kind : further[0][1];
  const inner = edit(pick, depth - 1, next, [further[0][2], further[1][2]]);
  return rule.map((code, side) => nested(code, marker, inner[side]));
}
