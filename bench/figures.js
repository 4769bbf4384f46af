export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Calls each function in turn, round after round, so that all meet the same machine. */
export async function interleave(rounds, measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));
