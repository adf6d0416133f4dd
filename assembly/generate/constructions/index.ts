// Each construction gives two functions of an order n:
//   run(n, i, j, di, dj)   sets the run that starts at row i, column j and moves by (di, dj); returns its length
//   indexOf(n, rank)       i * n + j of the cell that holds rank + 1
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

export function constructionRun(construction: i32, n: i32, i: i32, j: i32, di: i32, dj: i32): i32 {
  if (construction === SIAMESE) return siamese.run(n, i, j, di, dj);
  if (construction === DOUBLY_EVEN) return doublyEven.run(n, i, j, di, dj);
  if (construction === SINGLY_EVEN) return singlyEven.run(n, i, j, di, dj);
  if (construction === PANDIAGONAL_ODD) return pandiagonalOdd.run(n, i, j, di, dj);
  return pandiagonalEven.run(n, i, j, di, dj);
}

export function constructionIndexOf(construction: i32, n: i32, rank: i64): i64 {
  if (construction === SIAMESE) return siamese.indexOf(n, rank);
  if (construction === DOUBLY_EVEN) return doublyEven.indexOf(n, rank);
  if (construction === SINGLY_EVEN) return singlyEven.indexOf(n, rank);
  if (construction === PANDIAGONAL_ODD) return pandiagonalOdd.indexOf(n, rank);
  return pandiagonalEven.indexOf(n, rank);
}
