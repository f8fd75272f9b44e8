import { type Destination, type GraphEdit, symbolKey } from '@gortex/core-graph/store/writer';
import type { SourceFile } from '../resolver/source-file.ts';

/**
 * A prototype becomes a symbol when its body goes, and its file has no row for it until that is
 * resolved again. Until then, graphs that go in first must not point at it.
 */
export function withKnownTargets(
  edits: readonly GraphEdit[],
  files: ReadonlyMap<number, SourceFile>,
  isStored: (key: number) => boolean,
): GraphEdit[] {
  const incoming = new Set(edits.flatMap(({ graph }) => graph.symbols.map(({ key }) => key)));
  const isKnown = (target: Destination | undefined) =>
    typeof target !== 'number' || incoming.has(target) || isStored(target);
  return edits.map((edit) => {
    const { fileId, symbols, sites, links } = edit.graph;
    if (!files.get(fileId)?.program.lookup.prototypes) return edit;
    const graph = {
      fileId,
      symbols: symbols.map((row) =>
        isKnown(row.parent) ? row : { ...row, parent: symbolKey(fileId, 0) },
      ),
      sites: sites.map((row) => (isKnown(row.target) ? row : { ...row, target: undefined })),
      links: links.filter(({ target }) => isKnown(target)),
    };
    return { ...edit, graph };
  });
}
