// The selected square: a construction seen through one of the eight symmetries. A symmetry only moves the place
// where a run starts and turns the direction it goes in, so none costs a second pass.
import { constructionIndexOf, constructionRun } from "./constructions";
import { high, joinFront, lowFromOne } from "./run";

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

function mirror(x: i32, flip: i32): i32 {
  return symmetry & flip ? order - 1 - x : x;
}

/** Sets the run that starts at a cell and goes right, and returns its length, which may pass the end of the row. */
export function runAt(row: i32, column: i32): i32 {
  const swap = symmetry & SWAP;
  const i = mirror(swap ? column : row, FLIP_I);
  const j = mirror(swap ? row : column, FLIP_J);
  const step = symmetry & (swap ? FLIP_I : FLIP_J) ? -1 : 1;
  return constructionRun(construction, order, i, j, swap ? step : 0, swap ? 0 : step);
}

export function cellAt(row: i32, column: i32): f64 {
  runAt(row, column);
  return f64x2.extract_lane(joinFront(high, lowFromOne()), 0);
}

/** row * order + column of the cell that holds `value`. */
export function indexOfValue(value: f64): f64 {
  const index = constructionIndexOf(construction, order, i64(value) - 1);
  const i = i64(mirror(i32(index / order), FLIP_I));
  const j = i64(mirror(i32(index % order), FLIP_J));
  return f64(symmetry & SWAP ? j * order + i : i * order + j);
}
