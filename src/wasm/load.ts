// Loads the WebAssembly kernels, on first use. Their types are the compiler's own, so the two sides cannot drift.
import { instantiateSync } from "@assemblyscript/loader";
import type * as check from "../../build/check.js";
import checkBinary from "../../build/check.wasm";
import type * as generate from "../../build/generate.js";
import generateBinary from "../../build/generate.wasm";
import type * as random from "../../build/random.js";
import randomBinary from "../../build/random.wasm";

export const PAGE_BYTES = 65_536;

export type GenerateKernel = Awaited<ReturnType<typeof generate.instantiate>>;
export type CheckKernel = Awaited<ReturnType<typeof check.instantiate>>;
export type SearchKernel = Awaited<ReturnType<typeof random.instantiate>>;

function compile(binary: string | WebAssembly.Module): WebAssembly.Module {
  // Next's edge sandbox imports it from another realm, and the loader tells a module by `instanceof`.
  if (typeof binary !== "string") return Object.setPrototypeOf(binary, WebAssembly.Module.prototype);
  const characters = atob(binary);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(
      `magic-square-wasm needs WebAssembly with SIMD, and this host refused it: ${(cause as Error).message}. ` +
        "A Content-Security-Policy must allow 'wasm-unsafe-eval', and a bundle for an edge runtime needs its export condition",
      { cause },
    );
  }
}

function newMemory(pages: number, shared: boolean): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory(shared ? { initial: pages, maximum: pages, shared } : { initial: pages });
  } catch (cause) {
    throw new RangeError(
      "no WebAssembly memory could be made. Each reserves up to 10 GB of address space, so reuse wasm arrays; " +
        "under ulimit -v, raise the limit or set NODE_OPTIONS=--disable-wasm-trap-handler",
      { cause },
    );
  }
}

export interface Instance<Kernel> {
  readonly kernel: Kernel;
  readonly memory: WebAssembly.Memory;
}

/** Makes an instance on a new memory of that many pages, or on the memory given. */
export type Instantiate<Kernel> = (
  memory: number | WebAssembly.Memory,
  imports?: WebAssembly.Imports,
) => Instance<Kernel>;

export function lazyKernel<Kernel>(binary: string | WebAssembly.Module, shared = false): Instantiate<Kernel> {
  let module: WebAssembly.Module | undefined;
  return (source, imports) => {
    module ??= compile(binary);
    const memory = typeof source === "number" ? newMemory(source, shared) : source;
    const { instance } = instantiateSync(module, { ...imports, env: { memory } });
    // These are the instance's own exports, since the loader's wrappers would add a cost to every call.
    return { kernel: instance.exports as Kernel, memory };
  };
}

export const instantiateGenerator = /* @__PURE__ */ lazyKernel<GenerateKernel>(generateBinary);
export const instantiateChecker = /* @__PURE__ */ lazyKernel<CheckKernel>(checkBinary);
export const instantiateSearch = /* @__PURE__ */ lazyKernel<SearchKernel>(randomBinary);
