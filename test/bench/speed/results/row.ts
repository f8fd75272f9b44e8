/** One figure, for gortex and for whatever it is compared with. */
export interface Row {
  /** What it was measured on, such as a corpus. */
  readonly subject: string;
  /** With its unit, as in `search p95, ms`. */
  readonly measure: string;
  /** By column. Those beside `gortex` are its rivals: peers, a floor, or a fixed `limit`. */
  readonly values: Readonly<Record<string, number>>;
  /** By rival, how many times better gortex has to be. */
  readonly targets?: Readonly<Record<string, number>>;
  readonly isMoreBetter?: boolean;
  /** What a reader needs to judge the figure. */
  readonly note?: string;
}

export interface Verdict {
  readonly target: number;
  readonly outcome: 'met' | 'missed' | 'not run';
}

/** How many times better than a rival gortex is, so that a loss is below 1. */
export function ratio({ values, isMoreBetter }: Row, rival: string): number | undefined {
  if (values[rival] === undefined || values.gortex === undefined) return undefined;
  return isMoreBetter ? values.gortex / values[rival] : values[rival] / values.gortex;
}

export function judge(row: Row, rival: string): Verdict | undefined {
  const target = row.targets?.[rival];
  if (target === undefined) return undefined;
  const reached = ratio(row, rival);
  if (reached === undefined) return { target, outcome: 'not run' };
  return { target, outcome: reached >= target ? 'met' : 'missed' };
}

/** The same target against each peer, and so against the best of them. */
export function againstPeers(target: number): Row['targets'] {
  return { codegraph: target, optave: target };
}

/** Rounds down, so that a miss never reads as its target. */
export function formatRatio(times: number): string {
  const scale = times < 10 ? 100 : 1;
  return `${Math.floor(times * scale + 1e-9) / scale}x`;
}
