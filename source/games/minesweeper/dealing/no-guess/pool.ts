/** A set of cells that adds, removes and draws at random in constant time. */
import type { Random } from '../../../../core/random.js';

export class Pool {
  size = 0;
  private readonly cells: Int32Array;
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    this.cells = new Int32Array(capacity);
    this.slots = new Int32Array(capacity);
  }

  add(cell: number): void {
    this.slots[cell] = this.size;
    this.cells[this.size++] = cell;
  }

  remove(cell: number): void {
    const last = this.cells[--this.size];
    this.cells[this.slots[cell]] = last;
    this.slots[last] = this.slots[cell];
  }

  list(): Int32Array {
    return this.cells.subarray(0, this.size);
  }

  draw(random: Random): number {
    return this.cells[random.below(this.size)];
  }
}
