/** The build inlines each kernel as a string of one character per byte, because bundlers lose a separate file. */
declare module "*.wasm" {
  const binary: string;
  export default binary;
}
