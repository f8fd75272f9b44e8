import { groupBy } from '../../../packages/core-graph/src/group-by.ts';
import type { Edge } from './parse-edges.ts';
import type { Site, Target, Truth } from './read-truth.ts';

export interface Verdict {
  /** The sites that could be judged, because none of their files has changed. */
  readonly sites: readonly Site[];
  readonly found: ReadonlySet<Site>;
  readonly wrong: readonly { readonly site: Site; readonly edge: Edge }[];
  /** Edges at places where the oracle knows no site. */
  readonly unjudged: number;
}

/** Matches edges with sites, by the rules in README.md. */
export function judgeEdges(truth: Truth, edges: readonly Edge[]): Verdict {
  const isStale = (site: Site) =>
    [site, ...site.targets].some(({ file }) => truth.changedFiles.has(file));
  const sitesByName = groupBy(truth.sites, (site) => `${site.file}:${site.name}`);
  const found = new Set<Site>();
  const wrong: { site: Site; edge: Edge }[] = [];
  const spares: { sites: Site[]; count: number }[] = [];
  let unjudged = 0;

  for (const copies of groupBy(edges, (edge) => JSON.stringify(edge)).values()) {
    const edge = copies[0]!;
    const named = sitesByName.get(`${edge.file}:${edge.name}`) ?? [];
    const near = named.filter((site) => site.startLine <= edge.line && edge.line <= site.line);
    if (truth.changedFiles.has(edge.file) || near.some(isStale)) continue;
    const isOnLine = (site: Site) => site.line === edge.line;
    const right = near.filter((site) => site.targets.some((target) => hits(truth, edge, target)));
    if (near.length === 0) unjudged++;
    else if (right.length === 0) wrong.push({ site: near.find(isOnLine) ?? near[0]!, edge });
    const exact = right.filter(isOnLine);
    for (const site of exact) found.add(site);
    spares.push({ sites: right, count: Math.max(0, copies.length - exact.length) });
  }
  // An edge covers every site on its own line, and each spare copy one further down a call chain.
  for (const { sites, count } of spares) {
    for (const site of sites.filter((each) => !found.has(each)).slice(0, count)) found.add(site);
  }
  return { sites: truth.sites.filter((site) => !isStale(site)), found, wrong, unjudged };
}

function hits(truth: Truth, edge: Edge, target: Target): boolean {
  if (edge.targetFile !== target.file || edge.targetLine > target.line) return false;
  return edge.targetLine >= target.startLine || edge.targetLine >= firstCommentLine(truth, target);
}

/** The first line of the comments and attributes that sit directly on top of a declaration. */
function firstCommentLine(truth: Truth, target: Target): number {
  const textOf = (line: number) => truth.sources.get(target.file)![line - 1]!;
  const lineComment = target.file.endsWith('.py') ? /^\s*#/ : /^\s*(\/\/|#\[.*\]\s*$)/;
  let first = target.startLine;
  while (first > 1) {
    let above = first - 1;
    if (/\*\/\s*$/.test(textOf(above))) {
      while (above > 1 && !textOf(above).includes('/*')) above--;
      while (above > 1 && /^\s*\*/.test(textOf(above))) above--;
      if (!/^\s*\/\*/.test(textOf(above))) break;
    } else if (!lineComment.test(textOf(above))) {
      break;
    }
    first = above;
  }
  return first;
}
