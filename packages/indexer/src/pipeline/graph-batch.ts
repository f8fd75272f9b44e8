import type { SiteKind, SymbolKind, Trail } from '@gortex/core-graph';
import type { Destination, FileGraph, LinkRow, SiteRow, SymbolRow } from '@gortex/core-graph/store';
import { stringSeparator } from '../facts/packed-facts.ts';

/**
 * Graphs on their way from one thread to another. Cloning an object for each row would cost more
 * than writing it, so rows go as numbers that point into tables.
 */
export interface GraphBatch {
  readonly numbers: Float64Array<ArrayBuffer>;
  /** What symbols say of themselves, which seldom repeats, in order and separated. */
  readonly texts: string;
  /** The `Tables`. */
  readonly json: string;
}

type Tables = [words: string[], trails: Trail[]];

const numbersPer = { graph: 4, symbol: 8, site: 6, link: 4 };
/** A target is a symbol key, this, or a trail, counting down from just below this. */
const none = -1;

export function packGraphs(graphs: readonly FileGraph[]): GraphBatch {
  const numbers = new Float64Array(graphs.reduce((sum, graph) => sum + sizeOf(graph), 0));
  const texts: string[] = [];
  const words = new Map<string, number>();
  const trails = new Map<Trail, number>();
  const codeOf = (target: Destination | undefined) =>
    typeof target === 'object' ? none - 1 - indexIn(trails, target) : (target ?? none);
  let end = 0;
  for (const { fileId, symbols, sites, links } of graphs) {
    numbers.set([fileId, symbols.length, sites.length, links.length], end);
    end += numbersPer.graph;
    for (const symbol of symbols) {
      numbers[end++] = symbol.key;
      numbers[end++] = symbol.parent ?? none;
      numbers[end++] = indexIn(words, symbol.kind);
      numbers[end++] = symbol.line;
      numbers[end++] = symbol.column;
      numbers[end++] = symbol.startLine;
      numbers[end++] = symbol.endLine;
      numbers[end++] = symbol.exported ? 1 : 0;
      texts.push(symbol.name, symbol.qualifiedName, symbol.signature, symbol.doc);
    }
    for (const site of sites) {
      numbers[end++] = site.source;
      numbers[end++] = indexIn(words, site.kind);
      numbers[end++] = indexIn(words, site.name);
      numbers[end++] = site.line;
      numbers[end++] = site.column;
      numbers[end++] = codeOf(site.target);
    }
    for (const link of links) {
      numbers[end++] = link.owner;
      numbers[end++] = indexIn(words, link.kind);
      numbers[end++] = indexIn(words, link.name);
      numbers[end++] = codeOf(link.target);
    }
  }
  const tables: Tables = [[...words.keys()], [...trails.keys()]];
  return { numbers, texts: texts.join(stringSeparator), json: JSON.stringify(tables) };
}

export function unpackGraphs({ numbers, texts: joined, json }: GraphBatch): FileGraph[] {
  const [words, trails] = JSON.parse(json) as Tables;
  const texts = joined.split(stringSeparator);
  const targetOf = (code: number) =>
    code > none ? code : code === none ? undefined : trails[none - 1 - code];
  let next = 0;
  let nextText = 0;
  const readSymbol = (): SymbolRow => ({
    key: numbers[next++]!,
    parent: targetOf(numbers[next++]!) as SymbolRow['parent'],
    kind: words[numbers[next++]!] as SymbolKind,
    line: numbers[next++]! | 0,
    column: numbers[next++]! | 0,
    startLine: numbers[next++]! | 0,
    endLine: numbers[next++]! | 0,
    exported: numbers[next++] === 1,
    name: texts[nextText++]!,
    qualifiedName: texts[nextText++]!,
    signature: texts[nextText++]!,
    doc: texts[nextText++]!,
  });
  const readSite = (): SiteRow => ({
    source: numbers[next++]!,
    kind: words[numbers[next++]!] as SiteKind,
    name: words[numbers[next++]!]!,
    line: numbers[next++]! | 0,
    column: numbers[next++]! | 0,
    target: targetOf(numbers[next++]!),
  });
  const readLink = (): LinkRow => ({
    owner: numbers[next++]!,
    kind: words[numbers[next++]!] as LinkRow['kind'],
    name: words[numbers[next++]!]!,
    target: targetOf(numbers[next++]!)!,
  });
  const graphs: FileGraph[] = [];
  while (next < numbers.length) {
    const [fileId, symbols, sites, links] = numbers.subarray(next, (next += numbersPer.graph));
    graphs.push({
      fileId: fileId!,
      symbols: repeat(symbols!, readSymbol),
      sites: repeat(sites!, readSite),
      links: repeat(links!, readLink),
    });
  }
  return graphs;
}

function sizeOf({ symbols, sites, links }: FileGraph): number {
  const { graph, symbol, site, link } = numbersPer;
  return graph + symbol * symbols.length + site * sites.length + link * links.length;
}

function indexIn<Item>(table: Map<Item, number>, item: Item): number {
  return table.get(item) ?? table.set(item, table.size).size - 1;
}

function repeat<Row>(count: number, read: () => Row): Row[] {
  const rows: Row[] = [];
  while (rows.length < count) rows.push(read());
  return rows;
}
