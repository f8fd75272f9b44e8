import type { SiteKind, Trail } from '@gortex/core-graph';
import type { FileGraph, SiteRow } from '@gortex/core-graph/store';

/**
 * Graphs on their way from one thread to another. Cloning an object for each site would cost more
 * than writing it, so sites go as numbers and the far fewer other rows as JSON.
 */
export interface GraphBatch {
  readonly json: string;
  readonly sites: Float64Array<ArrayBuffer>;
}

interface BatchRows {
  readonly graphs: (Omit<FileGraph, 'sites'> & { readonly siteCount: number })[];
  readonly words: string[];
  readonly trails: Trail[];
}

const numbersPerSite = 6;
/** A site's target is a symbol key, this, or a trail, counting down from just below this. */
const noTarget = -1;

export function packGraphs(graphs: readonly FileGraph[]): GraphBatch {
  const siteCount = graphs.reduce((sum, graph) => sum + graph.sites.length, 0);
  const sites = new Float64Array(siteCount * numbersPerSite);
  const words = new Map<string, number>();
  const trails: Trail[] = [];
  const indexOf = (word: string) => words.get(word) ?? words.set(word, words.size).size - 1;
  let position = 0;
  for (const graph of graphs) {
    for (const { source, kind, name, line, column, target } of graph.sites) {
      sites[position++] = source;
      sites[position++] = indexOf(kind);
      sites[position++] = indexOf(name);
      sites[position++] = line;
      sites[position++] = column;
      sites[position++] =
        typeof target === 'object' ? noTarget - trails.push(target) : (target ?? noTarget);
    }
  }
  const rows: BatchRows = {
    graphs: graphs.map(({ sites: { length }, ...rest }) => ({ ...rest, siteCount: length })),
    words: [...words.keys()],
    trails,
  };
  return { json: JSON.stringify(rows), sites };
}

export function unpackGraphs({ json, sites }: GraphBatch): FileGraph[] {
  const { graphs, words, trails } = JSON.parse(json) as BatchRows;
  const targetOf = (code: number) =>
    code > noTarget ? code : code === noTarget ? undefined : trails[noTarget - code - 1];
  let position = 0;
  const nextSite = (): SiteRow => ({
    source: sites[position++]!,
    kind: words[sites[position++]!] as SiteKind,
    name: words[sites[position++]!]!,
    line: sites[position++]!,
    column: sites[position++]!,
    target: targetOf(sites[position++]!),
  });
  return graphs.map(({ siteCount, ...rest }) => ({
    ...rest,
    sites: Array.from({ length: siteCount }, nextSite),
  }));
}
