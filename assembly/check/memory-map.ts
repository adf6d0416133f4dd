// The checker's memory. Pages that a small check never touches cost nothing.

export const MAX_ORDER: i32 = 100_000;
/** MAX_ORDER cells of this many digits sum to less than 2^63. */
export const MAX_DIGITS: i32 = 13;
/** Up to this order the cells are kept, so that the square's kind can be told. */
export const MAX_KEPT_ORDER: i32 = 1000;

/** Vector loads and stores may reach this far past the end of an area. */
const SLACK: usize = 1024;

/** Bytes waiting to be read. They start at address 0, so an index into them is an address. */
export const INPUT_BYTES: usize = 17 << 20;
/** The cells that were last parsed from those bytes, as f64. */
export const PARSED: usize = INPUT_BYTES + SLACK;
/** A row that is to be added, as f64. */
export const FLOAT_ROW: usize = PARSED + MAX_ORDER * 8 + SLACK;
/** The row as i32, where its cells are small enough. */
export const NARROW_ROW: usize = FLOAT_ROW + MAX_ORDER * 8 + SLACK;
/** The row as i64, where they are not. */
export const WIDE_ROW: usize = NARROW_ROW + MAX_ORDER * 4 + SLACK;
/** The row as f64 ranks, where the step is not 1. */
export const RANKS: usize = WIDE_ROW + MAX_ORDER * 8 + SLACK;
/** As i32: the column of each repeated cell of the row, and ~column of each cell that is none of the numbers. */
export const STRAYS: usize = RANKS + MAX_ORDER * 8 + SLACK;
/** All the cells of a square that is small enough to keep, as i64. */
export const KEPT: usize = STRAYS + MAX_ORDER * 4 + SLACK;
/** The sums and the bit set, which grow with the order. */
export const TALLIES: usize = KEPT + MAX_KEPT_ORDER * MAX_KEPT_ORDER * 8 + SLACK;
