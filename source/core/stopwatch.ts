/** Time played: what is banked, and since when more is running. Instants come from a monotonic clock. */
export type Stopwatch = { readonly banked: number; readonly since?: number };

export function elapsed({ banked, since }: Stopwatch, now: number): number {
  return banked + (since === undefined ? 0 : Math.max(0, now - since));
}
