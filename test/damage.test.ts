// Builds files of one square or of many, and damages some. A whole file must be read, and whatever the damage, every
// verdict must be about a square that was really written, and no row may be passed over.
import fc from "fast-check";
import { ReadError, verify, verifyEach, verifyStream } from "magic-square-wasm";
import { expect, test } from "vitest";
import { check, inChunks, oneOf, range } from "./support/helpers";
import { DAMAGES, DECORATIONS, LAYOUTS, MARKS } from "./support/layouts";
import { squareOf, TRANSFORMS, variantsOf } from "./support/oracle";

const RUNS = import.meta.env.MODE === "fuzz" ? 200_000 : 10_000;

const places = fc.noBias(fc.nat());

/** Half of them have one wrong cell. */
const squares = fc
  .integer({ min: 3, max: 10 })
  .chain((n) => fc.tuple(fc.constant(n), oneOf(variantsOf(n)), oneOf(Object.values(TRANSFORMS)), fc.nat(1)))
  .map(([n, variant, turn, error]) => {
    const square = turn(squareOf(n, variant));
    return square.with(1, square[1].with(1, square[1][1] + error));
  });

/** Under `flat` each square is one row, so the whole file is the table that is damaged. */
const FLAT_LAYOUTS = Object.fromEntries(
  MARKS.flatMap((mark) => {
    const row = (cells) => cells.join(mark);
    const header = (width) => [range(0, width).join(mark)];
    return [
      [`flat by ${mark}`, { row }],
      [`flat by ${mark} under a header`, { row, above: header }],
    ];
  }),
);
const FLAT_STRAYS = ["816357492", "8 1 6", "8:1:6:3:5:7:4:9:2", "8,1,6,3,NaN,7,4,9,2", "1 2 3 4 5 6 7 8"];
FLAT_STRAYS.push(`2 1 3 4 5 6 7 8 9 # ${"and so on ".repeat(9)}`);

/** Lines as they are written, with a note of where each square's first row stands. */
class File {
  text = "";
  firstLines = [];

  addLines(lines) {
    for (const line of lines) this.text += `${line}\n`;
  }

  markSquare(before = "") {
    this.firstLines.push((this.text + before).split("\n").length);
  }

  addSquare(square, { above, table = (rows) => rows, row, join = "\n", below = [] }, damage = (rows) => rows) {
    const rows = damage(table(square));
    const written = rows.map((cells) => (typeof cells === "string" ? cells : row(cells)));
    const holdsRow = (cells) => typeof cells !== "string" || /\d\D+\d+\D+\d/.test(cells);
    this.addLines(above?.(square.length) ?? []);
    this.markSquare(
      written
        .slice(0, rows.findIndex(holdsRow))
        .map((line) => line + join)
        .join(""),
    );
    this.addLines([written.join(join), ...below]);
  }
}

function spoiled(rows, { damage, place }) {
  return DAMAGES[damage](rows, place % rows.length, Math.floor(place / 11));
}

function fileOfSquares(chosen) {
  const { all, layout, damage, which, above, between, below, hasCount } = chosen;
  const { isFlat } = LAYOUTS[layout];
  const file = new File();
  const spoil = (rows) => spoiled(rows, chosen);
  file.addLines(above);
  // A count right above a list would be its first number.
  if (hasCount) file.addLines(isFlat ? [all.length, "The squares:"] : [all.length]);
  for (const [index, square] of all.entries()) {
    file.addSquare(square, LAYOUTS[layout], damage && index === which % all.length ? spoil : undefined);
    if (index < all.length - 1) file.addLines(isFlat ? ["Next one"] : between);
  }
  file.addLines(below);
  return file;
}

function fileOfFlatSquares({ all, layout, damage, which, above, below }) {
  const file = new File();
  file.addLines([...above, ...(FLAT_LAYOUTS[layout].above?.(all[0].length ** 2) ?? [])]);
  for (const [index, square] of all.entries()) {
    if (damage && index === which % all.length) file.addLines([damage]);
    file.markSquare();
    file.addLines([FLAT_LAYOUTS[layout].row(square.flat())]);
  }
  file.addLines(below);
  return file;
}

async function* verifyOne(bytes, options) {
  yield await verifyStream(bytes, options);
}

const MODES = {
  one: { read: verifyOne, most: 1, build: fileOfSquares, layouts: LAYOUTS, damages: Object.keys(DAMAGES) },
  many: { read: verifyEach, most: 5, build: fileOfSquares, layouts: LAYOUTS, damages: Object.keys(DAMAGES) },
  flat: {
    read: (bytes, options) => verifyEach(bytes, { ...options, flat: true }),
    most: 5,
    build: fileOfFlatSquares,
    layouts: FLAT_LAYOUTS,
    damages: FLAT_STRAYS,
  },
};

const isTable = (lines) => lines.every((cells) => cells.length === lines.length && cells.every(Number.isInteger));

/** Whether the damage has made plain tables of a square and its totals, which are then judged as such. */
function makesTablesOfTotals(chosen, square, mode) {
  const { all, layout, damage, between } = chosen;
  if (!layout.startsWith("totals")) return false;
  const isOneSideAmongMany = mode === "many" && layout !== "totals";
  const runTogether = isOneSideAmongMany && all.length > 1 && between.length === 0;
  if (runTogether && /^a (stray|row (dropped|added|repeated))/.test(damage)) return true;
  if (/^a (stray|row in another separator)/.test(damage)) return false;
  const cellsOf = (row) => (typeof row === "string" ? row.split(/[\s,;|&]+/) : row).map(Number);
  const lines = spoiled(LAYOUTS[layout].table(square), chosen).map(cellsOf);
  const areTwoTables = isOneSideAmongMany && isTable(lines.slice(0, 2)) && isTable(lines.slice(2));
  return isTable(lines) || areTwoTables;
}

/** Damage that leaves a whole square of another kind, which no reader could tell from one that was meant. */
function cannotBeTold(chosen, mode) {
  const { all, layout, damage, which, place } = chosen;
  if (!damage || mode === "flat") return false;
  const square = all[which % all.length];
  const isHeaderForRow = mode === "one" && layout === "pandas without index" && damage === "a row dropped";
  const startsWithOrder = square[0][0] === square.length && place % square.length > 0;
  const isListUnderOrder = layout === "one cell to a line" && damage === "a stray number" && startsWithOrder;
  return isHeaderForRow || isListUnderOrder || makesTablesOfTotals(chosen, square, mode);
}

/** Damage that adds nothing but words and numbers, that may take away only totals, or that a flat square does not show. */
function mayBeHarmless({ layout, damage }) {
  const changesNoCell = /^a (stray (word|number|blank)|row in another separator)$/.test(damage);
  return changesNoCell || layout.includes("totals") || (LAYOUTS[layout]?.isFlat && damage === "a row split");
}

test.each(Object.keys(MODES))("a file of %s", async (mode) => {
  const { read, most, build, layouts, damages } = MODES[mode];
  const decorations = fc.array(oneOf(DECORATIONS), { maxLength: 2 });
  const cases = fc.record({
    all: fc.array(squares, { minLength: 1, maxLength: most }),
    layout: oneOf(Object.keys(layouts)),
    damage: fc.option(oneOf(damages), { freq: 4 }),
    which: places,
    place: places,
    above: decorations,
    below: decorations,
    between: oneOf([[], ["", ""], ["Next one"], ["", "-----", ""], ["-1"]]),
    hasCount: fc.boolean(),
    lineEnd: oneOf(["\n", "\r\n", " \n", "\n  "]),
    cuts: fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 3 }),
  });
  const property = fc.asyncProperty(cases, async (chosen) => {
    fc.pre(!cannotBeTold(chosen, mode));
    const { all, damage, lineEnd, cuts } = chosen;
    const { text, firstLines } = build(chosen);
    const reports = [];
    let failure;
    try {
      for await (const report of read(inChunks(text.replaceAll("\n", lineEnd), cuts), { details: true }))
        reports.push(report);
    } catch (error) {
      expect(error, text).toBeInstanceOf(ReadError);
      failure = error;
    }
    const lines = reports.map(({ line = firstLines[0] }) => line);
    for (const [index, report] of reports.entries()) {
      const square = all[firstLines.indexOf(lines[index])];
      expect(report.details.cells.join(" "), text).toBe(square?.join(" "));
      expect({ ...report, notes: [], line: undefined }, text).toEqual({ ...verify(square, { details: true }) });
    }
    if (!failure) expect(lines, text).toEqual(firstLines);
    if (!damage) expect(failure, text).toBeUndefined();
    else if (!mayBeHarmless(chosen)) expect(failure, text).toBeDefined();
    if (damage && mode === "flat") expect(lines, text).toEqual(firstLines.filter((line) => line < failure.line));
  });
  await check(property, RUNS);
});
