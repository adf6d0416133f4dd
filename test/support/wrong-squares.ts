// Families of wrong answers, such as people and broken programs give.
import fc from "fast-check";
import { oneOf, range, sum } from "./helpers";
import { grid, squareOf } from "./oracle";

function shuffled(items, below) {
  const left = [...items];
  return items.map(() => left.splice(below(left.length), 1)[0]);
}

const inRows = (n, cells) => grid(n, (i, j) => cells[i * n + j]);
const nearlyRight = (n) => (n > 2 ? squareOf(n, "classic") : inRows(n, range(1, n * n + 1)));

function latinSquare(n, below) {
  const rows = shuffled(range(0, n), below);
  const columns = shuffled(range(0, n), below);
  return grid(n, (i, j) => 1 + ((rows[i] + columns[j]) % n));
}

/** A walk with any steps, which overwrites some cells and leaves others 0. */
function brokenWalk(n, below) {
  const square = grid(n, () => 0);
  const [down, right, drop] = range(0, 3).map(() => below(n));
  let row = below(n);
  let column = below(n);
  for (const number of range(1, n * n + 1)) {
    square[row][column] = number;
    const isTaken = square[(row + down) % n][(column + right) % n] > 0;
    row = (row + (isTaken ? drop : down)) % n;
    column = (column + (isTaken ? 0 : right)) % n;
  }
  return square;
}

function withSlips(n, below) {
  const square = nearlyRight(n);
  for (const _slip of range(0, 1 + below(3))) square[below(n)][below(n)] = below(n * n + 2);
  return square;
}

function frame(n, below) {
  const edge = 1 + below(9);
  const inside = below(3);
  return grid(n, (i, j) => (Math.min(i, j) === 0 || Math.max(i, j) === n - 1 ? edge : inside));
}

/** The last column, the last row or both hold the sums of the other cells. */
function endingInSums(n, below) {
  const most = [2, 9, 99][below(3)];
  const square = grid(n, () => below(most));
  const sumOf = (cells) => sum(cells.slice(0, -1));
  const sides = 1 + below(3);
  if (sides & 1) for (const row of square) row[n - 1] = sumOf(row);
  if (sides & 2) for (const j of range(0, n)) square[n - 1][j] = sumOf(square.map((row) => row[j]));
  return square;
}

/** Each takes the order, and a function that draws a whole number below its argument. */
export const FAMILIES = {
  shuffle: (n, below) => inRows(n, shuffled(range(1, n * n + 1), below)),
  "shuffle from 0": (n, below) => inRows(n, shuffled(range(0, n * n), below)),
  "reading order": (n, below) => inRows(n, range(0, n * n + 1).slice(below(2))),
  "shuffled rows": (n, below) => shuffled(inRows(n, range(1, n * n + 1)), below),
  "equal rows": (n) => grid(n, (_, j) => j + 1),
  "one number": (n, below) => inRows(n, new Array(n * n).fill(below(20))),
  "cyclic rows": (n) => grid(n, (i, j) => 1 + ((i + j) % n)),
  "times table": (n) => grid(n, (i, j) => (i + 1) * (j + 1)),
  digits: (n, below) => grid(n, () => below(10)),
  "mostly zeros": (n, below) => grid(n, () => (below(4) ? 0 : below(4))),
  "either sign": (n, below) => grid(n, () => below(2001) - 1000),
  "Latin square": latinSquare,
  "broken walk": brokenWalk,
  slips: withSlips,
  frame,
  "ending in sums": endingInSums,
};

/** A function that draws from a seed, by the generator of Park and Miller. */
export function drawing(seed) {
  let state = 1 + (seed % 2_147_483_646);
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

export const wrongSquares = fc
  .tuple(oneOf(Object.values(FAMILIES)), oneOf([1, 2, 3, 3, 3, 4, 4, 4, 5, 6, 7, 9, 16]), fc.noBias(fc.nat()))
  .map(([family, n, seed]) => family(n, drawing(seed)));
