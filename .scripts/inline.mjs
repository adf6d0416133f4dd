// A compiler transform that inlines every function but those named below. Calls are costly in engines that do not
// inline wasm themselves, and the alternative, @inline on each function, is not TypeScript that a linter can read.
import binaryen from "assemblyscript/binaryen";

/**
 * For each kernel, the functions that stay functions. They are large and called from several places, or an engine must
 * be able to swap them for optimised code while their caller still runs.
 */
const KEPT_APART = {
  generate: [
    "emitCells",
    "emitWrapping",
    "emitLanes",
    "emitOtherProgression",
    "fill64",
    "printGroups",
    "setStyle",
    "siamese/indexOf",
  ],
  check: ["add<i32>", "markRanks<i64>", "isBimagicModulo", "sumOfSquares", "blockSum"],
  random: ["settle"],
};

/** The transform for one kernel, named by its folder in assembly/. */
export function inlining(kernel) {
  return {
    afterCompile(module) {
      const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
        module.getFunctionByIndex(index),
      );
      const names = functions.map((reference) => binaryen.getFunctionInfo(reference).name);
      for (const kept of KEPT_APART[kernel]) {
        if (!names.some((name) => name.endsWith(`/${kept}`))) {
          throw new Error(`KEPT_APART names ${kept}, but the ${kernel} kernel has no such function`);
        }
        binaryen.setPassArgument("no-inline", `*/${kept}`);
        module.runPasses(["no-inline"]);
      }
      binaryen.setAlwaysInlineMaxSize(10_000);
      module.runPasses(["inlining"]);
    },
  };
}
