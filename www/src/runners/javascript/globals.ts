// Keeps the worker's global object like that of a new Node process, case after case.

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

/** The result undoes every change since now, and returns whether it could. */
export function snapshotGlobals(): () => boolean {
  const owners = [globalThis, Math, JSON, ...BUILT_INS.flatMap((type) => [type, type.prototype])];
  const restorers = owners.map(snapshot);
  return () => restorers.every((restore) => restore());
}

function snapshot(owner: object): () => boolean {
  const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, get } = Reflect;
  const names = new Set(ownKeys(owner));
  const values = [...names].flatMap((name) => {
    const descriptor = getOwnPropertyDescriptor(owner, name);
    return descriptor?.writable ? [{ name, descriptor }] : [];
  });
  return () => {
    for (const { name, descriptor } of values) {
      const isIntact = get(owner, name) === descriptor.value;
      if (!isIntact && !defineProperty(owner, name, descriptor)) return false;
    }
    return ownKeys(owner).every((name) => names.has(name) || deleteProperty(owner, name));
  };
}
