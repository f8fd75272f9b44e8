import { type EdgeRecord, symbolIdentity, type SymbolSummary } from '@gortex/core-graph';
import type { GraphFormat } from './graph-formats.ts';

/** Turns batches of records into pieces of one document. It keeps a key for each symbol, no more. */
export class GraphText {
  readonly #format: GraphFormat;
  readonly #keys = new Map<string, string>();
  #pending: string[];
  /** The edges written for the file at hand. A symbol's sites are all in one file, and so together. */
  #written = { file: '', edges: new Set<string>() };

  constructor(format: GraphFormat) {
    this.#format = format;
    this.#pending = [...format.opening];
  }

  symbols(symbols: readonly SymbolSummary[]): string {
    for (const symbol of symbols) this.#keyOf(symbol);
    return this.#flush();
  }

  /** Of several sites with the same ends and kind, the first is written. */
  edges(edges: readonly EdgeRecord[]): string {
    for (const edge of edges) {
      const file = symbolIdentity({ ...edge.source, qualifiedName: '' });
      if (file !== this.#written.file) this.#written = { file, edges: new Set() };
      const [from, to] = [this.#keyOf(edge.source), this.#keyOf(edge.target)];
      const identity = `${from} ${to} ${edge.kind}`;
      if (!this.#written.edges.has(identity)) this.#pending.push(this.#format.edge(from, to, edge));
      this.#written.edges.add(identity);
    }
    return this.#flush();
  }

  end(): string {
    this.#pending.push(...this.#format.closing);
    return this.#flush();
  }

  #keyOf(symbol: SymbolSummary): string {
    let key = this.#keys.get(symbolIdentity(symbol));
    if (key === undefined) {
      this.#keys.set(symbolIdentity(symbol), (key = `n${this.#keys.size}`));
      this.#pending.push(this.#format.node(key, symbol));
    }
    return key;
  }

  #flush(): string {
    const text = this.#pending.map((line) => `${line}\n`).join('');
    this.#pending = [];
    return text;
  }
}
