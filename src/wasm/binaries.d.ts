/** A kernel is inlined as Base64, since bundlers lose a separate file. An edge runtime compiles it and gives the module. */
declare module "*.wasm" {
  const binary: string | WebAssembly.Module;
  export default binary;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
