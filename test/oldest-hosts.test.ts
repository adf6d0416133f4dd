// The oldest browsers that the manual names lack the built-ins of ES2023 and later.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inNode, ROOT } from "./support/helpers";

test("the type checker refuses a newer built-in, whatever the dependencies' types bring in", () => {
  const project = { extends: "../tsconfig.json", files: ["newer.ts"] };
  writeFileSync(join(ROOT, "build/newer.json"), JSON.stringify(project));
  writeFileSync(join(ROOT, "build/newer.ts"), "[1].toSorted(); Promise.withResolvers(); new Set().union(new Set());");
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", "build/newer.json"];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: ROOT, encoding: "utf8" });
  expect(stdout.match(/(?<=Property ')\w+/g)).toEqual(["toSorted", "withResolvers", "union"]);
});

test("a wrong square of order 9 is judged without them", () => {
  const program = `
    const { verify } = require("magic-square-wasm");
    for (const { prototype } of [Array, Object.getPrototypeOf(Int32Array)]) {
      for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete prototype[name];
    }
    process.stdout.write(String(verify("9 8 7 6 5 4 3 2 1\\n".repeat(9)).order));`;
  expect(inNode("-e", program)).toBe("9");
});
