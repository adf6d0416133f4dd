// An instance of the generating kernel, and which square it is pointed at.
import type { Plan, Seeded } from "../plan.js";
import type { Area } from "../region.js";
import { type GenerateKernel, type Instantiate, instantiateGenerator } from "./load.js";
import { storedIndexOf, storedRanks } from "./stored.js";

export class Engine {
  readonly memory: WebAssembly.Memory;
  readonly kernel: GenerateKernel;
  /** Where the memory is free for cells and text. */
  readonly address: number;
  /** A fill scribbles on fewer bytes than this past its last cell. */
  readonly overrun: number;
  #plan: Plan | undefined;
  /** The kernel's own part of the memory, into which the ranks of a random square are copied. */
  readonly #tables: Int32Array;

  /** `source` is a memory, or the number of pages for a new one. */
  constructor(source: number | WebAssembly.Memory, instantiate: Instantiate<GenerateKernel> = instantiateGenerator) {
    // These are the imports of assembly/generate/constructions/stored.ts.
    const stored = {
      copyRanks: this.#copyRanks.bind(this),
      indexOfRank: (rank: number) => storedIndexOf(this.#plan?.seeded as Seeded, rank),
    };
    const { kernel, memory } = instantiate(source, { stored });
    this.kernel = kernel;
    this.memory = memory;
    this.address = kernel.FREE.value;
    this.overrun = kernel.BLOCK.value;
    this.#tables = new Int32Array(memory.buffer, 0, this.address / 4);
  }

  #copyRanks(first: number, stride: number, count: number, address: number): void {
    const ranks = storedRanks(this.#plan?.seeded as Seeded);
    const tables = this.#tables;
    for (let at = 0; at < count; at++) tables[(address >> 2) + at] = ranks[first + at * stride] as number;
  }

  choose(plan: Plan): GenerateKernel {
    const { kernel } = this;
    if (plan === this.#plan) return kernel;
    const { swaps, flipsI, flipsJ } = plan.symmetry;
    kernel.choose(kernel[plan.construction].value, plan.order, swaps, flipsI, flipsJ);
    kernel.setNumbers(plan.order, plan.numbers.start, plan.numbers.step);
    this.#plan = plan;
    return kernel;
  }

  /** Points the kernel at the cell `offset` places into an area. Every batch starts with this, so jobs can interleave. */
  seek({ plan, top, left, width }: Area, offset: number): GenerateKernel {
    const column = offset % width;
    this.choose(plan).seek(left, left + width, top + (offset - column) / width, left + column);
    return this.kernel;
  }
}
