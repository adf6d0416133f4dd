// SplitMix64 (Steele, Lea and Flood): integers only, so a seed means the same everywhere.

let state: u64 = 0;

export function nextBits(): u64 {
  state += 0x9e3779b97f4a7c15;
  let bits = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

export function seedDice(seed: u64): void {
  state = seed;
  state = nextBits(); // Otherwise neighbouring seeds could share a stretch of the sequence.
}

/** A number below `bound`, which is below 2^24. */
export function roll(bound: i32): i32 {
  return i32(((nextBits() >> 24) * u64(bound)) >> 40);
}

/** A number below `bound` from the low 21 of some bits. One draw gives three, evenly enough to choose a move. */
export function pick(bits: u64, bound: i32): i32 {
  return i32(((bits & 0x1fffff) * u64(bound)) >> 21);
}
