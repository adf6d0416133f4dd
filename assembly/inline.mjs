// A compiler transform that inlines every function but those named below. Calls are costly in engines that do not
// inline wasm themselves, and the alternative, @inline on each function, is not TypeScript that a linter can read.
import binaryen from "assemblyscript/binaryen";

const KEPT_APART = ["*/emitOther*", "*/printGroups", "*/emitWrapping", "*/emitLanes", "*/emitCells", "*/relabel"];

export default class {
  afterCompile(module) {
    for (const pattern of KEPT_APART) {
      binaryen.setPassArgument("no-inline", pattern);
      module.runPasses(["no-inline"]);
    }
    binaryen.setAlwaysInlineMaxSize(10_000);
    module.runPasses(["inlining"]);
  }
}
