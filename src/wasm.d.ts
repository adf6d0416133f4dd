/** The build inlines each kernel as base64, because bundlers lose a separate file. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
