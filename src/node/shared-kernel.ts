// The generating kernel built for shared memory, which only the Node entry carries.
import sharedBinary from "../../build/generate-shared.wasm";
import { type GenerateKernel, lazyKernel } from "../kernel.js";

export const newSharedGenerator = /* @__PURE__ */ lazyKernel<GenerateKernel>(sharedBinary, true);
