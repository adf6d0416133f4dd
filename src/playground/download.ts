// Saves the square: as an ordinary download where memory allows, and else streamed into a file that the user picks.
import { type Format, formatInfo, formats, type MagicSquare, type Output } from "magic-square-wasm";
import { duration, inBytes } from "../common/wording.js";
import { bytesOf } from "./cells.js";
import { byId, field, onSingleClick, sentence } from "./dom.js";
import { inLargePieces } from "./pieces.js";

declare global {
  interface Window {
    showSaveFilePicker?(options: { suggestedName: string }): Promise<PickedFile>;
  }
}

type PickedFile = FileSystemFileHandle & { remove?(): Promise<void> };

interface Job {
  readonly square: MagicSquare;
  readonly output: Output & { format: Format };
  readonly size: number;
}

const MAX_BYTES_IN_MEMORY = 500e6;
const TOO_LARGE = `over ${inBytes(MAX_BYTES_IN_MEMORY)}`;
const LARGE_FILE_NOTE =
  `A file ${TOO_LARGE} goes straight to a place that you pick. ` +
  "If you pick an existing file, it is erased at once, even if you then cancel.";

const button = byId<HTMLButtonElement>("save");
const status = byId("save-status");
const progress = byId<HTMLProgressElement>("saving");

let square: MagicSquare | undefined;
let offered: Job | undefined;
let running: AbortController | undefined;

function fileName({ square: { order, variant, transform, seed, start, step }, output }: Job): string {
  const { extension } = formatInfo(output.format);
  const parts = [
    `magic-square-${order}-${variant}`,
    seed !== undefined && `seed${seed}`,
    transform !== "none" && transform,
    start !== 1 && `start${start}`,
    step !== 1 && `step${step}`,
    extension === "txt" && output.format,
    output.path && "path",
  ];
  return `${parts.filter(Boolean).join("-")}.${extension}`;
}

/** Why a large file cannot be saved here, if it cannot. */
function obstacle(): string | undefined {
  if (!window.showSaveFilePicker) return `this browser cannot save a file ${TOO_LARGE}: use the magic-square command`;
  try {
    return void window.top?.location.href; // In a frame of another site this throws, as the save dialog would.
  } catch {
    return `a page in another site's frame cannot save a file ${TOO_LARGE}: open it in a tab of its own`;
  }
}

async function withProgress({ square, output, size }: Job, signal: AbortSignal): Promise<ReadableStream<Uint8Array>> {
  const source = await bytesOf(square, output, signal);
  const began = performance.now();
  let bytes = 0;
  let shownAt = 0;
  const transform = (chunk: Uint8Array, next: TransformStreamDefaultController): void => {
    next.enqueue(chunk);
    bytes += chunk.length;
    const seconds = (performance.now() - began) / 1000;
    if (seconds - shownAt < 0.25) return;
    shownAt = seconds;
    progress.value = bytes / size;
    status.textContent = `${inBytes(bytes)} of ${inBytes(size)}, about ${duration((seconds * (size - bytes)) / bytes)} left`;
  };
  return source.pipeThrough(new TransformStream({ transform }), { signal });
}

async function download(chosen: Job, signal: AbortSignal): Promise<string> {
  const headers = { "content-type": formatInfo(chosen.output.format).mediaType };
  const href = URL.createObjectURL(await new Response(await withProgress(chosen, signal), { headers }).blob());
  Object.assign(document.createElement("a"), { href, download: fileName(chosen) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Passed ${fileName(chosen)}, ${inBytes(chosen.size)}, to the browser's downloads.`;
}

/** Picking a file empties it, so one that is not finished is removed. */
async function saveToPickedFile(chosen: Job, signal: AbortSignal): Promise<string> {
  const file = (await window.showSaveFilePicker?.({ suggestedName: fileName(chosen) })) as PickedFile;
  showRunning(file.name);
  try {
    const sink = await file.createWritable();
    const bytes = await withProgress(chosen, signal);
    await bytes.pipeThrough(inLargePieces()).pipeTo(sink);
    return `Saved ${file.name}: ${inBytes(chosen.size)}.`;
  } catch (error) {
    const fate = await file.remove?.().then(
      () => "was removed",
      () => undefined,
    );
    const outcome = `${file.name} ${fate ?? "is left empty"}`;
    if (signal.aborted) return `Cancelled: ${outcome}.`;
    throw new Error(`${outcome}: ${(error as Error).message}`);
  }
}

/** What the chosen square and format would give, or why they give nothing. */
function makeOffer(output: Job["output"]): { job?: Job; size?: number; note: string } {
  if (!square) return { note: "" };
  let size: number;
  try {
    size = Number(square.byteLength(output));
  } catch (error) {
    // The library names the limit and then gives advice, but the page has no regions to advise.
    const { message } = error as Error;
    const advice = ": choose a smaller order, or another format";
    return { note: sentence(error instanceof RangeError ? message.replace(/: .*/, advice) : message) };
  }
  const job = { square, output, size };
  if (size <= MAX_BYTES_IN_MEMORY) return { job, size, note: "" };
  const refusal = obstacle();
  return refusal ? { size, note: sentence(refusal) } : { job, size, note: LARGE_FILE_NOTE };
}

/** A raw file has no header, so whoever reads it must be told this. */
function describeRaw({ order }: MagicSquare, size: number): string {
  const bits = 8 * Math.round(size / (order * order));
  return `Only the cells, row by row, each a little-endian integer of ${bits} bits.`;
}

/** While a file is being saved, the panel goes on showing that file, whatever square is chosen meanwhile. */
function showOffer(): void {
  if (running) return;
  const format = field("format").value as Format;
  const takesPath = formatInfo(format).options.includes("path");
  const { job, size, note } = makeOffer(takesPath ? { format, path: field("path").checked } : { format });
  offered = job;
  byId("path-option").hidden = !takesPath;
  byId("size").textContent = size ? inBytes(size) : "";
  byId("format-note").textContent = format === "raw" && square && size ? describeRaw(square, size) : "";
  byId("save-note").textContent = note;
  button.disabled = !job;
  status.textContent = "";
}

function showRunning(name: string | undefined): void {
  const isRunning = name !== undefined;
  button.textContent = isRunning ? "Cancel" : "Download";
  for (const id of ["format", "path"]) field(id).disabled = isRunning;
  byId("saving-name").textContent = isRunning ? `Saving ${name}` : "";
  progress.hidden = !isRunning;
  progress.value = 0;
}

async function save(job: Job): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  Object.assign(status, { className: "hint", textContent: "Starting…" });
  showRunning(fileName(job));
  let outcome: string;
  try {
    outcome = await (job.size > MAX_BYTES_IN_MEMORY ? saveToPickedFile(job, signal) : download(job, signal));
  } catch (error) {
    const isCancelled = signal.aborted || (error as Error).name === "AbortError";
    outcome = isCancelled ? "Cancelled." : (error as Error).message;
    if (!isCancelled) status.className = "error";
  }
  running = undefined;
  showRunning(undefined);
  showOffer();
  status.textContent = outcome;
}

// One button starts and cancels, so that the focus never has to move.
onSingleClick("save", () => (running ? running.abort() : offered && save(offered)));
addEventListener("beforeunload", (event) => running && event.preventDefault());
field("format").append(...formats.map((format) => new Option(format)));
byId("download").addEventListener("change", showOffer);

export function offerDownload(chosen: MagicSquare | undefined): void {
  square = chosen;
  showOffer();
}
