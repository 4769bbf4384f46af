/** Park and Miller's generator, which is easy to repeat exactly in C. */
export function seeded(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const below = (count) => Math.floor(next() * count);
  return { next, below, pick: (items) => items[below(items.length)] };
}
