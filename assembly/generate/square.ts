// The chosen square: a construction seen through one of the eight symmetries. A symmetry only moves the place
// where a line starts and turns the direction it goes in, so none costs a second pass.
import { mirrorIf } from "./arithmetic";
import { callIndexOf, callLine } from "./construction";
import { checkLine } from "./demands";

let construction: u32 = 0;
let order: i32 = 0;
let isSwapped = false;
// Each is -1 where the symmetry has that flip, and else 0. So `flip | 1` is the step, -1 or 1.
let flipI: i32 = 0;
let flipJ: i32 = 0;

/** The cell at (row, column) is the construction's at (i, j): first the swap, then the flips. */
export function choose(newConstruction: u32, newOrder: i32, swaps: bool, flipsI: bool, flipsJ: bool): void {
  construction = newConstruction;
  order = newOrder;
  isSwapped = swaps;
  flipI = -i32(flipsI);
  flipJ = -i32(flipsJ);
}

/** Emits `length` cells of a row. */
export function emitRow(row: i32, column: i32, length: i32): void {
  let i = row;
  let j = column;
  let di = 0;
  let dj = flipJ | 1;
  if (isSwapped) {
    i = column;
    j = row;
    di = flipI | 1;
    dj = 0;
  }
  callLine(construction, order, mirrorIf(flipI, i, order), mirrorIf(flipJ, j, order), di, dj, length);
  checkLine(order, length);
}

/** The index in reading order of the cell that has `rank` smaller ones. */
export function indexOfRank(rank: f64): f64 {
  const index = callIndexOf(construction, order, i64(rank));
  const i = i64(mirrorIf(flipI, i32(index / order), order));
  const j = i64(mirrorIf(flipJ, i32(index % order), order));
  return f64(isSwapped ? j * order + i : i * order + j);
}
