// The luoshu square and a checker in plain TypeScript, written for speed. The square is of odd order.
// `| 0` keeps a sum in 32 bits, which spares the engine a check for overflow. Characters are written as numbers,
// since a named constant here costs up to a tenth of the speed: 10 is a line feed, 44 a comma and 48 the digit 0.

type Cells = Int32Array | Float64Array | number[];

export function cellAt(n: number, row: number, column: number): number {
  const up = n - 1 - row;
  return n * ((up + column + ((n + 1) >> 1)) % n) + ((up + 2 * column + 1) % n) + 1;
}

/** One row of the closed form, as the kernel does it: a few arithmetic runs and no division. */
function closedFormRow(n: number, row: number, cells: Cells, start: number): void {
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

export function fill(n: number, cells: Cells): Cells {
  for (let row = 0; row < n; row++) closedFormRow(n, row, cells, row * n);
  return cells;
}

export function rows(n: number, newRow: () => Cells): Cells[] {
  const all: Cells[] = [];
  for (let row = 0; row < n; row++) {
    all.push(newRow());
    closedFormRow(n, row, all[row] as Cells, 0);
  }
  return all;
}

/** The ASCII of 0000 to 9999, the first digit in the low byte. */
const FOUR_DIGITS = Uint32Array.from({ length: 10_000 }, (_, value) =>
  [...String(value).padStart(4, "0")].reduceRight((word, digit) => word * 256 + digit.charCodeAt(0), 0),
);

/** Appends cells as one csv line, four digits at a time, and returns the new end. */
function appendLine(cells: Int32Array, text: DataView, at: number): number {
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index] as number;
    // The groups of four digits are `top`, `upper` and `value`, each mod 10,000. Only the first may be short.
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

/** Chunks of csv in a reused buffer. */
export function* csv(n: number): Generator<Uint8Array<ArrayBuffer>> {
  const cells = new Int32Array(n);
  for (let row = 0, end = 0; row < n; row++) {
    closedFormRow(n, row, cells, 0);
    end = appendLine(cells, line, end);
    if (end < CHUNK_BYTES && row < n - 1) continue;
    yield new Uint8Array(line.buffer, 0, end);
    end = 0;
  }
}

/** Chunks of about 256 KB of doubles, in a reused buffer. */
export function* rawDoubles(n: number): Generator<Uint8Array<ArrayBuffer>> {
  const rowsPerChunk = Math.ceil(32_768 / n);
  const cells = new Float64Array(rowsPerChunk * n);
  for (let top = 0; top < n; top += rowsPerChunk) {
    const height = Math.min(rowsPerChunk, n - top);
    for (let row = 0; row < height; row++) closedFormRow(n, top + row, cells, row * n);
    yield new Uint8Array(cells.buffer, 0, 8 * height * n);
  }
}

/** Adds up the lines, and keeps a bit for each value. It leaves out the broken diagonals, which the product checks. */
export function isValid(n: number, rowAt: (row: number) => Int32Array): boolean {
  const area = n * n;
  const magicSum = (n * (area + 1)) / 2;
  const sums = new Float64Array(n);
  const seen = new Int32Array((area >> 5) + 1);
  let down = 0;
  let up = 0;
  for (let row = 0; row < n; row++) {
    const cells = rowAt(row);
    let sum = 0;
    for (let column = 0; column < n; column++) {
      const value = cells[column] as number;
      const bits = seen[value >> 5] as number;
      if (value < 1 || value > area || bits & (1 << value)) return false;
      seen[value >> 5] = bits | (1 << value);
      (sums[column] as number) += value;
      sum += value;
    }
    if (sum !== magicSum) return false;
    down += cells[row] as number;
    up += cells[n - 1 - row] as number;
  }
  return [down, up, ...sums].every((sum) => sum === magicSum);
}

/** Takes only digits and separators. */
export function isValidCsv(n: number, text: Uint8Array): boolean {
  const cells = new Int32Array(n);
  let next = 0;
  return isValid(n, () => {
    let at = next;
    for (let column = 0; column < n; column++) {
      let value = 0;
      for (let byte = text[at++] as number; byte >= 48; byte = text[at++] as number)
        value = (value * 10 + byte - 48) | 0;
      cells[column] = value;
    }
    next = at;
    return cells;
  });
}

/** Fisher and Yates's shuffle of 0 … length − 1. */
export function shuffled(length: number): Int32Array {
  const cells = new Int32Array(length);
  for (let at = 1; at < length; at++) {
    const other = (Math.random() * (at + 1)) | 0;
    cells[at] = cells[other] as number;
    cells[other] = at;
  }
  return cells;
}
