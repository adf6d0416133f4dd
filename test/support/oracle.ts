// Slow, plain answers that share no code with the product: squares built step by step, and single cells in BigInt.

export const grid = (n, cell) => Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => cell(i, j)));

/** Writes 1, 2, 3… diagonally; `down` is -1 for the classic walk and 1 for the Lo Shu's. */
function walk(n, down) {
  const square = Array.from({ length: n }, () => new Array(n).fill(0));
  let [i, j] = [down > 0 ? n - 1 : 0, (n - 1) / 2];
  for (let value = 1; value <= n * n; value++) {
    square[i][j] = value;
    const nextI = (i + down + n) % n;
    const nextJ = (j + 1) % n;
    if (square[nextI][nextJ] === 0) {
      i = nextI;
      j = nextJ;
    } else i = (i - down + n) % n;
  }
  return square;
}

function doublyEven(n) {
  const isOuter = (x) => x % 4 === 0 || x % 4 === 3;
  return grid(n, (i, j) => (isOuter(i) === isOuter(j) ? n * n - (i * n + j) : i * n + j + 1));
}

function singlyEven(n) {
  const p = n / 2;
  const k = (n - 2) / 4;
  const odd = walk(p, -1);
  const square = grid(n, (i, j) => odd[i % p][j % p] + p * p * (i < p ? (j < p ? 0 : 2) : j < p ? 3 : 1));
  const trade = (i, j) => {
    [square[i][j], square[i + p][j]] = [square[i + p][j], square[i][j]];
  };
  for (let i = 0; i < p; i++) for (let j = 0; j < n; j++) if (j < k || j > n - k) trade(i, j);
  trade(k, 0);
  trade(k, k);
  return square;
}

/** Odd numbers run up and right in the diamond's diagonals; the even ones go on from each, around the edges. */
function lozenge(n) {
  const square = grid(n, () => 0);
  const k = (n - 1) / 2;
  let [odd, even] = [1, 2];
  for (let diagonal = 0; diagonal < n; diagonal++) {
    const [top, left] = [k + Math.floor(diagonal / 2), Math.ceil(diagonal / 2)];
    for (let step = 0; step < n; step++) {
      const isInDiamond = step <= k - (diagonal % 2);
      square[(top - step + n) % n][(left + step) % n] = isInDiamond ? odd : even;
      if (isInDiamond) odd += 2;
      else even += 2;
    }
  }
  return square;
}

const LETTERS = { L: [4, 1, 2, 3], U: [1, 4, 2, 3], X: [1, 4, 3, 2] };

function lux(n) {
  const k = (n - 2) / 4;
  const letters = grid(n / 2, (i) => (i <= k ? "L" : i === k + 1 ? "U" : "X"));
  [letters[k][k], letters[k + 1][k]] = ["U", "L"];
  const turns = walk(n / 2, -1);
  return grid(n, (i, j) => 4 * (turns[i >> 1][j >> 1] - 1) + LETTERS[letters[i >> 1][j >> 1]][2 * (i % 2) + (j % 2)]);
}

function luxCell(n, i, j) {
  const [k, row, column] = [n / 4n, i / 2n, j / 2n];
  const uRow = column === k ? k : k + 1n;
  const letter = row === uRow ? "U" : row <= k + 1n ? "L" : "X";
  return 4n * (classicCell(n / 2n, row, column) - 1n) + BigInt(LETTERS[letter][2n * (i % 2n) + (j % 2n)]);
}

const mirror = (square) => square.map((row) => row.toReversed());
const quarterTurn = (square) => square.map((_, j) => square.map((row) => row[j]).reverse());
const turns = (square, count) => (count ? turns(quarterTurn(square), count - 1) : square);

export const TRANSFORMS = {
  none: (square) => square,
  "flip-horizontal": mirror,
  "flip-vertical": (square) => square.toReversed(),
  "rotate-right": (square) => turns(square, 1),
  "rotate-180": (square) => turns(square, 2),
  "rotate-left": (square) => turns(square, 3),
  transpose: (square) => mirror(turns(square, 1)),
  "anti-transpose": (square) => mirror(turns(square, 3)),
};

/** For each variant: its orders, the whole square by the method's own rule, and one cell in BigInt. */
export const VARIANTS = {
  luoshu: { has: (n) => n % 2 === 1, square: (n) => walk(n, 1), cell: (n, i, j) => classicCell(n, n - 1n - i, j) },
  classic: {
    has: () => true,
    square: (n) => (n % 2 ? walk(n, -1) : n % 4 ? singlyEven(n) : doublyEven(n)),
    cell: classicCell,
  },
  pandiagonal: {
    has: (n) => n !== 3 && n % 4 !== 2,
    square: (n) => grid(n, (i, j) => Number(pandiagonalCell(BigInt(n), BigInt(i), BigInt(j)))),
    cell: pandiagonalCell,
  },
  lozenge: {
    has: (n) => n % 2 === 1,
    square: lozenge,
    cell: (n, i, j) => n * ((i + j + (n + 1n) / 2n) % n) + ((j - i + n + n / 2n) % n) + 1n,
  },
  lux: { has: (n) => n % 4 === 2, square: lux, cell: luxCell },
};

export const variantsOf = (n) => Object.keys(VARIANTS).filter((variant) => n !== 2 && VARIANTS[variant].has(n));
export const squareOf = (n, variant) => VARIANTS[variant].square(n);

function classicCell(n, i, j) {
  if (n % 2n) return n * ((i + j + (n + 1n) / 2n) % n) + ((i + 2n * j + 1n) % n) + 1n;
  if (n % 4n === 0n) {
    const isOuter = (x) => x % 4n === 0n || x % 4n === 3n;
    return isOuter(i) === isOuter(j) ? n * n - (i * n + j) : i * n + j + 1n;
  }
  const [p, k] = [n / 2n, n / 4n];
  const isTraded = (i % p === k ? j >= 1n && j <= k : j < k) || j > n - k;
  const isUpper = i < p !== isTraded;
  return classicCell(p, i % p, j % p) + p * p * (isUpper ? (j < p ? 0n : 2n) : j < p ? 3n : 1n);
}

function pandiagonalCell(n, i, j) {
  if (n % 2n === 0n) {
    const fold = (x) => (x < n / 2n ? x : (3n * n) / 2n - 1n - x);
    const digit = (a, b) => (a % 2n ? n - 1n - fold(b) : fold(b));
    return n * digit(i, j) + digit(j, i) + 1n;
  }
  const m = n / 3n;
  const pairs =
    n % 3n
      ? []
      : [
          [3n, m + 2n, 0n, 1n, n - 2n, n - 1n],
          [3n, m + 1n, 0n, 2n],
          [0n, m],
        ][Number(m % 3n)];
  const relabel = (x) => (pairs.includes(x) ? pairs[pairs.indexOf(x) ^ 1] : x);
  return n * relabel((i + 2n * j) % n) + relabel((i - 2n * j + 2n * n) % n) + 1n;
}

/** Where a transformed square's cell (r, c) comes from. `up` and `back` are r and c counted from the other end. */
export const SOURCES = {
  none: (r, c) => [r, c],
  "flip-horizontal": (r, _c, _up, back) => [r, back],
  "flip-vertical": (_r, c, up) => [up, c],
  "rotate-right": (r, _c, _up, back) => [back, r],
  "rotate-180": (_r, _c, up, back) => [up, back],
  "rotate-left": (_r, c, up) => [c, up],
  transpose: (r, c) => [c, r],
  "anti-transpose": (_r, _c, up, back) => [back, up],
};

export function cellOf(order, variant, transform, row, column) {
  const [n, r, c] = [order, row, column].map(BigInt);
  const [i, j] = SOURCES[transform](r, c, n - 1n - r, n - 1n - c);
  return VARIANTS[variant].cell(n, i, j);
}

const joined = (separator) => (rows) => rows.map((row) => `${row.join(separator)}\n`).join("");

const TEXTS = {
  csv: joined(","),
  tsv: joined("\t"),
  space: joined(" "),
  aligned: (rows, width) => joined("")(rows.map((row) => row.map((cell) => String(cell).padStart(width)))),
  json: (rows) => `[${rows.map((row) => `[${row.join(",")}]`).join(",\n")}]\n`,
  markdown: (rows) =>
    [rows[0].map(() => " "), rows[0].map(() => "--:"), ...rows].map((row) => `|${row.join("|")}|\n`).join(""),
};

export const TEXT_FORMATS = Object.keys(TEXTS);
/** Each of these has tests of its own. */
export const OTHER_FORMATS = ["npy", "raw", "mat", "svg"];

export function textOf(rows, format, order, width = Math.max(3, String(order * order).length + 1)) {
  return TEXTS[format](rows, width);
}

/** What `verify` must find, but for the words. */
export function propertiesOf(square) {
  const n = square.length;
  const sums = (cell) => square.map((_, a) => square.reduce((sum, _, b) => sum + BigInt(cell(a, b)), 0n));
  const rows = sums((a, b) => square[a][b]);
  const falling = sums((a, b) => square[b][(a + b) % n]);
  const rising = sums((a, b) => square[b][(2 * n - 1 - a - b) % n]);
  const agree = (list) => list.every((sum) => sum === rows[0]);
  const semimagic = agree([...rows, ...sums((a, b) => square[b][a])]);
  const magic = semimagic && agree([falling[0], rising[0]]);
  const sorted = square.flat().sort((a, b) => a - b);
  const normal = sorted.every((cell, index) => cell === index + 1);
  const pandiagonal = magic && agree([...falling, ...rising]);
  const sum = agree(rows) ? rows[0] : null;
  return { order: n, semimagic, magic, pandiagonal, normal, valid: magic && normal, sum, ...kindsOf(square, magic) };
}

function kindsOf(square, magic) {
  const n = square.length;
  const cell = (i, j) => BigInt(square[i % n][j % n]);
  const isConstant = (term) => new Set(grid(n, term).flat()).size === 1;
  const squaresAlong = (place) => square.reduce((sum, _, step) => sum + cell(...place(step)) ** 2n, 0n);
  const lines = square.flatMap((_, a) => [(b) => [a, b], (b) => [b, a]]);
  return {
    associative: magic && isConstant((i, j) => cell(i, j) + cell(n - 1 - i, n - 1 - j)),
    mostPerfect:
      magic &&
      n % 2 === 0 &&
      isConstant((i, j) => cell(i, j) + cell(i + 1, j) + cell(i, j + 1) + cell(i + 1, j + 1)) &&
      isConstant((i, j) => cell(i, j) + cell(i + n / 2, j + n / 2)),
    bimagic: magic && new Set([...lines, (b) => [b, b], (b) => [b, n - 1 - b]].map(squaresAlong)).size === 1,
  };
}

/** For a flat typed array of 1 to n², large or small. */
export function isMagic(cells) {
  const n = Math.sqrt(cells.length);
  const sums = new Float64Array(2 * n + 2);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      sums[i] += cells[i * n + j];
      sums[n + j] += cells[i * n + j];
    }
    sums[2 * n] += cells[i * n + i];
    sums[2 * n + 1] += cells[i * n + n - 1 - i];
  }
  return sums.every((sum) => sum === (n * (n * n + 1)) / 2) && cells.toSorted().every((cell, at) => cell === at + 1);
}
