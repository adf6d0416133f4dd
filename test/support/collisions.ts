// Integers that V8 puts in one bucket of a Set. Its hash of them has no seed, and each step of it can be undone.
import { range } from "./helpers";

/** The step `x = factor * x`, in 32 bits. Every odd number to the power 2^31 is 1 there, which gives the inverse. */
function undoingProduct(factor) {
  const squarings = range(0, 31).map((step) => range(0, step).reduce((power) => Math.imul(power, power), factor));
  const inverse = squarings.reduce((product, power) => Math.imul(product, power));
  return (x) => Math.imul(x, inverse);
}

/** The step `x ^= x >>> bits`. */
const undoingShift = (bits) => (x) => range(0, Math.ceil(32 / bits)).reduce((y, k) => y ^ (x >>> (k * bits)), 0);

const STEPS_BACK = [
  undoingShift(16),
  undoingProduct(2057),
  undoingShift(4),
  undoingProduct(5),
  undoingShift(12),
  (x) => x + 1,
  undoingProduct(2 ** 15 - 1),
];

/** The hash of 0, from which those below differ only in their high bits. */
const HASH_OF_ZERO = 0xcaa3caa3;

/** Up to 2^17 different integers, from 0 on, whose hashes all end in the same 15 bits. */
export const colliding = (count) =>
  range(0, count).map((index) => STEPS_BACK.reduce((x, undo) => undo(x), HASH_OF_ZERO ^ (index << 15)));
