import type { Verdict } from './judge-edges.ts';
import type { Edge } from './parse-edges.ts';
import type { Site } from './read-truth.ts';

export interface Score {
  readonly sites: number;
  readonly correct: number;
  readonly wrong: number;
}

const repoOf = (path: string) => path.slice(0, path.indexOf('/'));

function crossesRepos(site: Site, edge?: Edge): boolean {
  const targets = edge ? [edge.targetFile] : site.targets.map(({ file }) => file);
  return targets.every((file) => repoOf(file) !== repoOf(site.file));
}

/** The ways to slice a verdict. A wrong edge counts as crossing repos if it does so itself. */
export const splits: Record<string, (site: Site, edge?: Edge) => boolean> = {
  all: () => true,
  plain: (site) => site.kind === 'plain',
  member: (site) => site.kind === 'member',
  'same repo': (site, edge) => !crossesRepos(site, edge),
  'cross-repo': crossesRepos,
};

export function score(verdict: Verdict, split: string): Score {
  const belongs = splits[split]!;
  const sites = verdict.sites.filter((site) => !site.outside && belongs(site));
  return {
    sites: sites.length,
    correct: sites.filter((site) => verdict.found.has(site)).length,
    wrong: verdict.wrong.filter(({ site, edge }) => belongs(site, edge)).length,
  };
}

/** Precision / recall, in percent. */
export function formatScore({ sites, correct, wrong }: Score): string {
  const percent = (whole: number) => (whole === 0 ? 'n/a' : ((100 * correct) / whole).toFixed(1));
  return sites + wrong === 0 ? '' : `${percent(correct + wrong)} / ${percent(sites)}`;
}
