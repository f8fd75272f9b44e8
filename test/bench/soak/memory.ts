import { percentile } from '../percentile.ts';

const allowedGrowth = 1.1;

/** The median of each quarter of a run. The first is warm-up, so the last is held to the second. */
export function memoryTrend(samples: readonly number[]) {
  const length = samples.length / 4;
  const quarters = [0, 1, 2, 3].map((quarter) =>
    percentile(samples.slice(quarter * length, (quarter + 1) * length), 0.5),
  );
  return { quarters, isFlat: quarters[3]! <= quarters[1]! * allowedGrowth };
}
