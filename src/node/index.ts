export { fillParallel, type ParallelOptions, sharedInt32Array } from "./parallel.js";
export { type WriteOptions, writeSquare } from "./write.js";
