// Keeps the harness's global object like that of a new Node process, case after case.

/** Besides the global object, what solutions add their own helpers to. */
const BUILT_INS = [Object, Array, String, Number, BigInt, Boolean, Function, Map, Set];

/**
 * Assigning to an undeclared `location` or `name` makes a variable in Node. In a worker it meets
 * an accessor, which ignores the value or turns it into text.
 */
export function freeGlobalNames(): void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (get && name !== "performance") Reflect.deleteProperty(owner, name);
    }
  }
}

export interface Snapshot {
  /** Whether anything has changed but for new global variables. */
  isTouched(): boolean;
  /** Undoes every change, and returns whether it could. */
  restore(): boolean;
  /** Far quicker, and enough for a program that is known to touch nothing else. */
  dropNewGlobals(): void;
}

export function snapshotGlobals(): Snapshot {
  const owners = [globalThis, Math, JSON, ...BUILT_INS.flatMap((type) => [type, type.prototype])];
  const [own, ...others] = owners.map(snapshot) as [Part, ...Part[]];
  const known = new Set(Object.keys(globalThis));
  const { keys } = Object;
  return {
    isTouched: () => own.isChanged() || others.some((part) => part.isChanged() || part.hasNew()),
    restore: () => [own, ...others].every((part) => part.restore()),
    dropNewGlobals() {
      for (const name of keys(globalThis))
        if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
    },
  };
}

type Part = Record<"isChanged" | "hasNew" | "restore", () => boolean>;

function snapshot(owner: object): Part {
  const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, get } = Reflect;
  const names = new Set(ownKeys(owner));
  const values = [...names].flatMap((name) => {
    const descriptor = getOwnPropertyDescriptor(owner, name);
    return descriptor?.writable ? [{ name, descriptor }] : [];
  });
  const changed = () =>
    values.filter(({ name, descriptor }) => get(owner, name) !== descriptor.value);
  const added = () => ownKeys(owner).filter((name) => !names.has(name));
  return {
    isChanged: () => changed().length > 0,
    hasNew: () => added().length > 0,
    restore: () =>
      changed().every(({ name, descriptor }) => defineProperty(owner, name, descriptor)) &&
      added().every((name) => deleteProperty(owner, name)),
  };
}
