// The luoshu square in plain TypeScript, two ways, each written for speed. Odd orders only.

/** The textbook walk. It counts n steps to a diagonal instead of testing whether the next cell is taken. */
export function walk(n: number, cells: Int32Array): Int32Array {
  const area = n * n;
  let rowStart = area - n;
  let column = n >> 1;
  for (let value = 1; value <= area; ) {
    for (const last = value + n - 1; value < last; value++) {
      cells[rowStart + column] = value;
      rowStart += n;
      if (rowStart === area) rowStart = 0;
      if (++column === n) column = 0;
    }
    cells[rowStart + column] = value++;
    rowStart = (rowStart || area) - n;
  }
  return cells;
}

/** The same walk, into an array for each row. */
function walkRows<Row extends Int32Array | number[]>(rows: Row[]): Row[] {
  const n = rows.length;
  let row = n - 1;
  let column = n >> 1;
  for (let value = 1; value <= n * n; ) {
    for (const last = value + n - 1; value < last; value++) {
      (rows[row] as Row)[column] = value;
      if (++row === n) row = 0;
      if (++column === n) column = 0;
    }
    (rows[row] as Row)[column] = value++;
    row = (row || n) - 1;
  }
  return rows;
}

/** Compiled apart, because a loop that has seen both kinds of row is slower for each. */
const walkPlainRows: typeof walkRows = new Function(`return ${walkRows}`)();

export function walkToRows(n: number): Int32Array[] {
  const rows: Int32Array[] = [];
  while (rows.length < n) rows.push(new Int32Array(n));
  return walkRows(rows);
}

export function walkToArray(n: number): number[][] {
  const blank: number[] = [];
  const rows: number[][] = [];
  while (blank.length < n) blank.push(0);
  while (rows.length < n) rows.push(blank.slice());
  return walkPlainRows(rows);
}

/** One row of the closed form, as the kernel does it: a few arithmetic runs and no division. */
function closedFormRow(n: number, row: number, cells: Int32Array, start: number): void {
  const step = n + 2;
  let high = n - 1 - row + ((n + 1) >> 1);
  let low = n - row;
  for (let at = start, rowEnd = start + n; at < rowEnd; ) {
    if (high >= n) high -= n;
    if (low >= n) low -= n;
    const length = Math.min(n - high, (n - low + 1) >> 1, rowEnd - at);
    const end = at + length;
    let value = (Math.imul(n, high) + low + 1) | 0;
    for (; at < end - 3; at = (at + 4) | 0) {
      cells[at] = value;
      cells[(at + 1) | 0] = value + step;
      cells[(at + 2) | 0] = value + step + step;
      cells[(at + 3) | 0] = value + step + step + step;
      value = (value + (step << 2)) | 0;
    }
    for (; at < end; at++, value = (value + step) | 0) cells[at] = value;
    high += length;
    low += 2 * length;
  }
}

export function closedForm(n: number, cells: Int32Array): Int32Array {
  for (let row = 0; row < n; row++) closedFormRow(n, row, cells, row * n);
  return cells;
}

/** The ASCII of 0000 to 9999, the first digit in the low byte. */
const FOUR_DIGITS = Uint32Array.from({ length: 10_000 }, (_, value) =>
  [...String(value).padStart(4, "0")].reduceRight((word, digit) => word * 256 + digit.charCodeAt(0), 0),
);

/** Appends cells [start, end) as one csv line, four digits at a time, and returns the new end. */
function appendLine(cells: Int32Array, start: number, end: number, text: DataView, at: number): number {
  for (let index = start; index < end; index++) {
    const value = cells[index] as number;
    const upper = (value / 10_000) | 0;
    const top = (upper / 10_000) | 0;
    const lead = top || upper || value;
    const digits = lead > 999 ? 4 : lead > 99 ? 3 : lead > 9 ? 2 : 1;
    text.setUint32(at, (FOUR_DIGITS[lead] as number) >>> (32 - 8 * digits), true);
    at += digits;
    if (top) {
      text.setUint32(at, FOUR_DIGITS[upper - top * 10_000] as number, true);
      at += 4;
    }
    if (upper) {
      text.setUint32(at, FOUR_DIGITS[value - upper * 10_000] as number, true);
      at += 4;
    }
    text.setUint8(at++, 44);
  }
  text.setUint8(at - 1, 10);
  return at;
}

const CHUNK_BYTES = 65_536;
/** Room for a chunk and a whole line of the largest 32-bit order. */
const line = new DataView(new ArrayBuffer(CHUNK_BYTES + 11 * 46_340 + 4));

/** Chunks of csv in a reused buffer. `rowAt` leaves a row in `cells` and returns where it starts. */
function* csv(n: number, cells: Int32Array, rowAt: (row: number) => number): Generator<Uint8Array> {
  for (let row = 0, end = 0; row < n; row++) {
    const start = rowAt(row);
    end = appendLine(cells, start, start + n, line, end);
    if (end < CHUNK_BYTES && row < n - 1) continue;
    yield new Uint8Array(line.buffer, 0, end);
    end = 0;
  }
}

export function walkCsv(n: number): Generator<Uint8Array> {
  return csv(n, walk(n, new Int32Array(n * n)), (row) => row * n);
}

export function closedFormCsv(n: number): Generator<Uint8Array> {
  const cells = new Int32Array(n);
  return csv(n, cells, (row) => {
    closedFormRow(n, row, cells, 0);
    return 0;
  });
}

/** What most programs do. */
export function* joinedCsv(rows: Iterable<Int32Array | Float64Array>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  for (const row of rows) yield encoder.encode(`${row.join(",")}\n`);
}
