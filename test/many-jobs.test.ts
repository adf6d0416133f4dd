// Many calls of writeSquare at once.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { expect, test } from "vitest";
import { bytesOf, ROOT, scratchFolder } from "./support/helpers";

test.each([
  ["in place", 2101, 300, "writeSquare(square, path, { part, inPlace: true })"],
  ["in place, each of them large", 3601, 3, "writeSquare(square, path, { part, inPlace: true })"],
  ["to FileHandles", 2101, 300, "toHandle(part)"],
])("parts written %s share a few memories", async (_name, order, parts, call) => {
  const path = join(scratchFolder(), "a.csv");
  const program = `
    import { open, readFile, writeFile } from "node:fs/promises";
    import { magicSquare } from "magic-square-wasm";
    import { writeSquare } from "magic-square-wasm/node";
    let memories = 0;
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct: (Memory, [sizes]) => (memories++, new Memory(sizes)) });
    const square = magicSquare(${order});
    const path = ${JSON.stringify(path)};
    async function toHandle(part) {
      const handle = await open(path + part[0], "w");
      await writeSquare(square, handle, { part });
      await handle.close();
      return readFile(path + part[0]);
    }
    const parts = Array.from({ length: ${parts} }, (_, index) => [index + 1, ${parts}]);
    const files = await Promise.all(parts.map((part) => ${call}));
    if (files[0]) await writeFile(path, files);
    process.stdout.write(String(memories));`;
  const memories = Number(execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: ROOT }));
  expect([1, 3]).toContain(memories);
  expect(readFileSync(path).equals(await bytesOf(magicSquare(order).stream()))).toBe(true);
});
