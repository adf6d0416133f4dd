// Checks what is typed, pasted, chosen or dropped.
import { type CheckOptions, properties, ReadError, verify, verifyStream } from "magic-square-wasm";
import { namesOf } from "../common/checks.js";
import { MAX_ANY_NUMBERS_ORDER } from "../verify/options.js";
import { propertyName } from "../verify/properties.js";
import { attempt, byId, element, field, optionalNumber, sentence } from "./dom.js";
import { centreInFrame } from "./grid.js";
import { fileRefusal, typingHint, unfinished } from "./refusals.js";
import { type DetailedReport, explanation, hasOtherNumbers, mayHaveOtherNumbers, verdict } from "./verdict.js";

const typed = field("typed");
const chooser = field("file");
const progress = byId<HTMLProgressElement>("checking");

/** What the verdict is about, while that is not the typed text. */
let file: File | undefined;
let running: AbortController | undefined;

function button(label: string, action: () => void): HTMLElement {
  const made = element("button", label);
  made.addEventListener("click", () => {
    action();
    void check();
    byId("verdict").focus({ preventScroll: true }); // The button is about to go, and the focus would be lost with it.
  });
  return made;
}

function show(headline: HTMLElement[], rest: HTMLElement[] = []): void {
  progress.hidden = true;
  typed.classList.toggle("set-aside", file !== undefined);
  const subject = file ? [element("p", `The file ${file.name}:`, "subject")] : [];
  const wayBack = file && typed.value.trim() ? [button("Check the typed square instead", forgetFile)] : [];
  byId("verdict").replaceChildren(...subject, ...headline);
  byId("explanation").replaceChildren(...rest, ...wayBack);
  centreInFrame(byId("explanation").querySelector(".to-mend"));
}

function forgetFile(): void {
  file = undefined;
}

function anyNumbersButton(label: string, isAllowed: boolean): HTMLElement {
  return button(label, () => (field("any-numbers").checked = isAllowed));
}

/** The way on, for a square whose numbers are not those that were asked for. */
function offerOtherNumbers(report: DetailedReport): HTMLElement[] {
  const isMagic = hasOtherNumbers(report);
  if (!isMagic && !mayHaveOtherNumbers(report)) return [];
  if (report.order > MAX_ANY_NUMBERS_ORDER) {
    return [element("p", "If other numbers are meant, fill in where they should start and their step.", "hint")];
  }
  return [anyNumbersButton(isMagic ? "Accept these numbers" : "Allow other numbers", true)];
}

function showReport(report: DetailedReport, options: CheckOptions): void {
  const isFirstNumberTyped = !file && report.order === 1;
  if (isFirstNumberTyped) show([unfinished("there is only one number")]);
  else show([...verdict(report, options), ...offerOtherNumbers(report)], explanation(report, options));
}

function showRefusal(error: Error, { anyNumbers }: CheckOptions): void {
  const mayPassWithoutBox = anyNumbers && error instanceof ReadError && error.kind === "limit";
  const offer = mayPassWithoutBox ? [anyNumbersButton("Untick “Allow any numbers”", false)] : [];
  show([file ? fileRefusal(error) : typingHint(error, typed.value), ...offer]);
}

/** The option that one field gives. Where any numbers are allowed, the field is disabled and gives none. */
function chosenNumber(name: "start" | "step", anyNumbers: boolean): CheckOptions | undefined {
  const id = `check-${name}`;
  field(id).disabled = anyNumbers;
  return attempt(id, () => {
    const option = anyNumbers ? {} : { [name]: optionalNumber(field(id).value) };
    verify([[1]], option); // This throws for a bad value.
    return option;
  });
}

/** Undefined if a field holds a bad value, which is then said beside it. */
function chosenOptions(): CheckOptions | undefined {
  const anyNumbers = field("any-numbers").checked;
  const start = chosenNumber("start", anyNumbers);
  const step = chosenNumber("step", anyNumbers);
  return start && step && { ...start, ...step, anyNumbers };
}

/** A later check replaces one that is still running. */
async function check(): Promise<void> {
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  const options = chosenOptions();
  const hasInput = file !== undefined || typed.value.trim() !== "";
  if (!options || !hasInput) return show([]);
  if (file) show([]); // A file may take a while, and the old verdict must not pass for its own.
  const outcome = await verifyStream(file ?? new Blob([typed.value]), {
    ...options,
    details: true,
    signal,
    onProgress({ cells, total }): void {
      if (file) Object.assign(progress, { hidden: false, value: cells / total });
    },
  }).catch((error: Error) => error);
  if (signal.aborted) return;
  if (outcome instanceof Error) showRefusal(outcome, options);
  else showReport(outcome as DetailedReport, options);
}

function bringIntoView(): void {
  byId("explanation").querySelector(".to-mend")?.closest(".frame")?.scrollIntoView({ block: "nearest" });
  byId("verdict").scrollIntoView({ block: "nearest" });
}

function refusalOf(files: FileList, hasFolder: boolean): string | undefined {
  if (files.length > 1) return `These are ${files.length} files: check one at a time.`;
  return hasFolder ? "This is a folder: check one of the files in it." : undefined;
}

function checkFiles(event: Event, files: FileList | null | undefined, hasFolder = false): void {
  if (!files?.length) return;
  event.preventDefault();
  const refusal = refusalOf(files, hasFolder);
  file = refusal ? undefined : files[0];
  chooser.value = ""; // Otherwise choosing the same file again, after an edit, would do nothing.
  if (refusal) {
    running?.abort();
    show([element("p", refusal, "error")]);
  } else {
    void check().then(bringIntoView);
  }
  bringIntoView();
}

function listTerms(): void {
  const terms = namesOf(properties).map((name) => `${propertyName(name, false)}: ${properties[name]}`);
  terms.push(`${propertyName("normal", true)}: no number repeats`);
  byId("terms").append(...terms.map((term) => element("li", sentence(term))));
}

export function watchForSquares(): void {
  listTerms();
  typed.addEventListener("input", async () => {
    forgetFile();
    await check();
    if (document.activeElement === typed) bringIntoView();
  });
  byId("check-options").addEventListener("input", check);
  addEventListener("pageshow", check); // Browsers put typed text back after a reload, and some do not say so.
  chooser.addEventListener("change", (event) => checkFiles(event, chooser.files));
  addEventListener("paste", (event) => {
    // Cells copied from a spreadsheet come with a picture of themselves, but the text is what is meant.
    if (!event.clipboardData?.getData("text")) checkFiles(event, event.clipboardData?.files);
  });
  addEventListener("drop", (event) => {
    const hasFolder = Array.from(event.dataTransfer?.items ?? []).some((item) => item.webkitGetAsEntry()?.isDirectory);
    checkFiles(event, event.dataTransfer?.files, hasFolder);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, () => document.body.classList.toggle("dropping", type === "dragover"));
  }
}
