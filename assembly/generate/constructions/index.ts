// Each construction gives two functions of an order n:
//   line(n, i, j, di, dj, length)   emits `length` cells from row i, column j on, moving by (di, dj)
//   indexOf(n, rank)                i * n + j of the cell that holds rank + 1
import * as doublyEven from "./doubly-even";
import * as pandiagonalEven from "./pandiagonal-even";
import * as pandiagonalOdd from "./pandiagonal-odd";
import * as siamese from "./siamese";
import * as singlyEven from "./singly-even";

// The same numbers stand in src/variants.ts.
const SIAMESE = 0;
const DOUBLY_EVEN = 1;
const SINGLY_EVEN = 2;
const PANDIAGONAL_ODD = 3;

export function constructionLine(construction: i32, n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32): void {
  if (construction === SIAMESE) siamese.line(n, i, j, di, dj, length);
  else if (construction === DOUBLY_EVEN) doublyEven.line(n, i, j, di, dj, length);
  else if (construction === SINGLY_EVEN) singlyEven.line(n, i, j, di, dj, length);
  else if (construction === PANDIAGONAL_ODD) pandiagonalOdd.line(n, i, j, di, dj, length);
  else pandiagonalEven.line(n, i, j, di, dj, length);
}

export function constructionIndexOf(construction: i32, n: i32, rank: i64): i64 {
  if (construction === SIAMESE) return siamese.indexOf(n, rank);
  if (construction === DOUBLY_EVEN) return doublyEven.indexOf(n, rank);
  if (construction === SINGLY_EVEN) return singlyEven.indexOf(n, rank);
  if (construction === PANDIAGONAL_ODD) return pandiagonalOdd.indexOf(n, rank);
  return pandiagonalEven.indexOf(n, rank);
}
