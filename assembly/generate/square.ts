// The chosen square: a construction seen through one of the eight symmetries. A symmetry only moves the place
// where a line starts and turns the direction it goes in, so none costs a second pass.
import { mirrorIf } from "./arithmetic";
import { constructionIndexOf, constructionLine } from "./constructions";

const FLIP_J = 1;
const FLIP_I = 2;
const SWAP = 4;

let construction: i32 = 0;
let order: i32 = 0;
let symmetry: i32 = 0;

export function choose(newConstruction: i32, newOrder: i32, newSymmetry: i32): void {
  construction = newConstruction;
  order = newOrder;
  symmetry = newSymmetry;
}

/** -1 if the symmetry has this flip, else 0. */
function flipMask(flip: i32): i32 {
  return -i32((symmetry & flip) !== 0);
}

function mirror(x: i32, flip: i32): i32 {
  return mirrorIf(flipMask(flip), x, order);
}

/** Emits `length` cells of a row. */
export function emitRow(row: i32, column: i32, length: i32): void {
  let i = row;
  let j = column;
  let di = 0;
  let dj = flipMask(FLIP_J) | 1;
  if (symmetry & SWAP) {
    i = column;
    j = row;
    di = flipMask(FLIP_I) | 1;
    dj = 0;
  }
  constructionLine(construction, order, mirror(i, FLIP_I), mirror(j, FLIP_J), di, dj, length);
}

/** row * order + column of the cell that holds `value`. */
export function indexOfValue(value: f64): f64 {
  const index = constructionIndexOf(construction, order, i64(value) - 1);
  const i = i64(mirror(i32(index / order), FLIP_I));
  const j = i64(mirror(i32(index % order), FLIP_J));
  return f64(symmetry & SWAP ? j * order + i : i * order + j);
}
