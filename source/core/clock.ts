/** Time played: what is banked, and since when more is running. Instants come from a monotonic clock. */
export type Clock = { readonly banked: number; readonly since?: number };

export function elapsed({ banked, since }: Clock, now: number): number {
  return banked + (since === undefined ? 0 : Math.max(0, now - since));
}
