// Counts repeated numbers by sorting them. A Set would be shorter, but V8 hashes small integers with no seed, so a file
// could put all its numbers in one bucket, and the time would grow with the square of their count.

/** @internal How many of the numbers repeat an earlier one, where all NaNs are one number. It sorts them in place. */
export function countRepeats(numbers: Float64Array): number {
  numbers.sort();
  let repeats = 0;
  for (let at = 1; at < numbers.length; at++) {
    const before = numbers[at - 1];
    if (numbers[at] === before || Number.isNaN(before)) repeats++; // The NaNs are sorted to the end.
  }
  return repeats;
}
