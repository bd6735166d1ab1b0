// What the bundler adds to the language. See tools/build/.

/** True in dist/gridstep.html, which has no files beside it. */
declare const IS_SINGLE_FILE: boolean;

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?script" {
  const bundled: string;
  export default bundled;
}

declare module "*?style" {
  const bundled: string;
  export default bundled;
}

declare module "*?node" {
  const bundled: string;
  export default bundled;
}

/** In the command's bundle it is the bytes, which `loadWasm` takes as well. */
declare module "*.wasm" {
  const url: string;
  export default url;
}
