// The checking kernel. It knows nothing of the constructions, so it can judge their output.
export { INPUT_BYTES, MAX_DIGITS, MAX_ORDER, ROW, STRAYS } from "./layout";
export { findMark, parseRow } from "./parse";
export { addRow, antiDiagonalSum, begin, columnSum, diagonalSum, nextMissing, rowSum } from "./tally";
