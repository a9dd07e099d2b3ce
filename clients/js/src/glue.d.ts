/** Made by build.js from Go's wasm_exec.js. `scope` stands for the global object. */
export function makeGo(scope: object): {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};
