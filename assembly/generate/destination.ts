// Where runs go, and as what.

export const INT32 = 0;
export const INT64 = 1;
export const FLOAT64 = 2;
export const TEXT = 3;
/** Text, of which only the length is wanted: `out` moves on, and nothing is stored. */
export const COUNT = 4;

export let kind: i32 = INT32;
/** The address of the next cell. */
export let out: usize = 0;

export function isBinary(): bool {
  return kind < TEXT;
}

export function setOutput(newKind: i32, start: usize): void {
  kind = newKind;
  out = start;
}

export function moveTo(address: usize): void {
  out = address;
}
