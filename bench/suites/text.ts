// Cells as csv, beside the TypeScript baselines.
import { magicSquare } from "magic-square-wasm";
import { closedFormCsv, joinedCsv, walkCsv } from "../baselines.js";
import { type Chunks, digest, drain } from "../checks.js";
import type { Race, Runner } from "../race.js";

/** A baseline's chunks as the product gives them: a web stream of arrays that the reader may keep. */
function asStream(chunks: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    const next = chunks.next();
    if (next.done) controller.close();
    else controller.enqueue(new Uint8Array(next.value));
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

function asString(chunks: Iterable<Uint8Array>): string {
  let text = "";
  for (const chunk of chunks) text += decoder.decode(chunk);
  return text;
}

const decoder = new TextDecoder();

/** Engines join strings lazily. Reading a character makes both sides pay for that. */
function flattened(text: string): string {
  return text.charCodeAt(text.length >> 1) ? text : "";
}

export async function* textRaces(order: number): AsyncGenerator<Race> {
  const square = magicSquare(order);
  const expected = await digest(walkCsv(order));
  const matches = async (chunks: Chunks): Promise<boolean> => (await digest(chunks)) === expected;
  const streaming = (open: () => ReadableStream<Uint8Array>): Runner<number> => ({
    run: () => drain(open()),
    check: () => matches(open()),
  });
  const ready = [...square.rows()];

  yield {
    job: "stream, csv",
    order,
    check: () => matches(joinedCsv(ready)),
    product: streaming(() => square.stream()),
    rivals: {
      "TypeScript closed form": streaming(() => asStream(closedFormCsv(order))),
      "TypeScript walk": streaming(() => asStream(walkCsv(order))),
      "join of ready rows, no stream": {
        run: () => {
          let bytes = 0;
          for (const line of joinedCsv(ready)) bytes += line.length;
          return bytes;
        },
        faster: order === 10_001 ? 15 : undefined,
      },
    },
  };

  if (order > 5000) return;
  yield {
    job: "toText, csv",
    order,
    check: (text: string) => matches([Buffer.from(text)]),
    product: { run: () => flattened(square.toText()) },
    rivals: {
      "TypeScript closed form": { run: () => flattened(asString(closedFormCsv(order))) },
      "TypeScript walk": { run: () => flattened(asString(walkCsv(order))), faster: order >= 101 ? 2 : undefined },
    },
  };
}
