import type { JudgedContract } from '../queries/find-contracts.ts';
import type { EdgeFinder, EdgeQuery } from '../queries/follow-edges.ts';
import { resolveSymbol } from '../queries/resolve-names.ts';
import { createCallContext } from '../reader/graph-reader.ts';
import type { GraphReader } from '../reader/graph-reader.ts';
import { everywhere } from '../reader/requests.ts';
import type { Answer, Page, Scope, SearchSymbolsRequest, WalkAnswer } from '../reader/requests.ts';
import { symbolId } from '../records/symbol.ts';
import type { Ranked, SymbolSummary } from '../records/symbol.ts';

export const context = createCallContext();
export const firstPage = { scope: everywhere, limit: 100, after: '' };

export function scoped(scope: Partial<Scope>): { scope: Scope } {
  return { scope: { ...everywhere, ...scope } };
}

export function search(
  reader: GraphReader,
  query: string,
  options: Partial<SearchSymbolsRequest> = {},
) {
  return reader.searchSymbols(
    { ...firstPage, query, kinds: [], language: '', approximate: false, ...options },
    context,
  );
}

export function find(reader: GraphReader, name: string) {
  return resolveSymbol(reader, { ...firstPage, name }, context);
}

export async function follow(
  reader: GraphReader,
  finder: EdgeFinder,
  name: string,
  options: Partial<EdgeQuery> = {},
) {
  const { rows } = await find(reader, name);
  if (rows.length === 0) throw new Error(`No symbol is named ${name}.`);
  return finder(reader, { ...firstPage, symbols: rows, ...options }, context);
}

export function ids({ rows }: { rows: readonly SymbolSummary[] }): string[] {
  return rows.map(symbolId);
}

/** Each edge as `repo:source > repo:target`, with its depth past 1 and any dispatch or contract. */
export function arrows({ rows }: Pick<WalkAnswer, 'rows'>): string[] {
  return rows.map(({ source, target, depth, dispatch, contract }) => {
    const marks =
      (depth > 1 ? ` @${depth}` : '') +
      (dispatch ? ' dispatch' : '') +
      (contract && ` via ${contract}`);
    return `${shortName(source)} > ${shortName(target)}${marks}`;
  });
}

export function contractLines({ rows }: { rows: readonly JudgedContract[] }): string[] {
  return rows.map((row) => `${row.contract} ${row.role} ${shortName(row.source)} ${row.status}`);
}

export function doubts({ candidates }: WalkAnswer): string[] {
  return candidates.map(({ source, name }) => `${shortName(source)} ? ${name}`);
}

/** Each gap as its reason, its peer and its repos. */
export function gaps({ coverage }: Answer): string[] {
  return coverage.gaps.map(({ reason, peer, repos }) =>
    [reason, peer, ...repos].filter(Boolean).join(' '),
  );
}

export async function allPages<Row extends Ranked, Result extends Page<Row>>(
  read: (after: string) => Promise<Result & Page<Row>>,
): Promise<Result[]> {
  const pages = [await read('')];
  for (let last = pages[0]; last?.more; last = pages.at(-1))
    pages.push(await read(last.rows.at(-1)?.sortKey ?? ''));
  return pages;
}

function shortName({ repo, qualifiedName, path }: SymbolSummary): string {
  return `${repo}:${qualifiedName || path}`;
}
