// What the library hands out and takes in, behind the proxies of a framework's state.
import { join } from "node:path";
import * as library from "magic-square-wasm";
import { fillParallel, sharedInt32Array, writeSquare } from "magic-square-wasm/node";
import { createPinia, defineStore } from "pinia";
import { expect, test } from "vitest";
import { createSSRApp, reactive, readonly, ref } from "vue";
import { renderToString } from "vue/server-renderer";
import { bytesOf, chunksOf, read, scratchFolder, THREE } from "./support/helpers";

const { magicSquare, verify, verifyEach, verifyStream, wasmInt32Array } = library;
const REGION = { rows: [0, 2], columns: [1, 3] };

test("a page renders a square from its state", async () => {
  const setup = () => ({ square: ref(magicSquare(3)) });
  const page = createSSRApp({ setup, template: "<p>{{ square.at(0, 0) }} of {{ square.magicConstant }}</p>" });
  expect(await renderToString(page)).toBe("<p>4 of 15</p>");
});

test("a store's square can be patched with another", () => {
  const store = defineStore("squares", { state: () => ({ square: magicSquare(3) }) })(createPinia());
  store.$patch({ square: magicSquare(5) });
  expect([store.square.order, store.square.at(0, 0)]).toEqual([5, 11]);
});

/** Each gets `held`, through which it passes everything that it gives or takes. */
const USES = {
  "a square's fields": (held) => ({ ...held(magicSquare(held(4), held({ seed: 7, sum: 38n }))) }),
  "its getters": (held) => [held(magicSquare(3)).last, held(magicSquare(3)).magicConstant],
  locate: (held) => held(held(magicSquare(5, { seed: 1 })).locate(7)),
  toArray: (held) => verify(held(held(magicSquare(3)).toArray())),
  toInt32Array: (held) => held(held(magicSquare(3)).toInt32Array(held(REGION))),
  fill: (held) => held(magicSquare(3)).fill(held(wasmInt32Array(4)), held(REGION)),
  rows: (held) => [...held(held(magicSquare(3)).rows(held(REGION)))],
  toText: (held) => held(magicSquare(3)).toText(held({ ...REGION, format: "tsv", part: [1, 2] })),
  byteLength: (held) => held(magicSquare(3)).byteLength(held({ bytes: [1n, 7n] })),
  stream: (held) => bytesOf(held(held(magicSquare(3)).stream(held(REGION)))),
  "a report": (held) => JSON.stringify(held(verify(held([1, 2, 3, 4]), held({ details: true })))),
  verifyStream: (held) => verifyStream(held(new Blob([THREE])), held({ signal: new AbortController().signal })),
  verifyEach: (held) => chunksOf(held(verifyEach(held(magicSquare(3).stream()), held({ start: 0 })))),
  "an error": (held) => verifyStream(held(Buffer.from("8 x"))).catch((error) => ({ ...held(error) })),
  "the tables": (held) => held([library.variants, library.properties, library.formatInfo("npy"), library.shade(0.5)]),
  // This order is large enough for a second thread, to which the square is posted.
  fillParallel: async (held) =>
    verify(await fillParallel(held(magicSquare(5801)), held(sharedInt32Array(5801 ** 2)), held({ threads: 2 }))),
  async writeSquare(held) {
    const path = join(scratchFolder(), "a");
    await writeSquare(held(magicSquare(3)), path, held(REGION));
    return read(path);
  },
};

test.each(Object.keys(USES))("%s: no difference is made", async (name) => {
  const expected = await USES[name]((value) => value);
  expect(await USES[name]((value) => ref(value).value)).toEqual(expected);
  expect(await USES[name]((value) => readonly(reactive({ value })).value)).toEqual(expected);
});
