import {
  type Coverage,
  fileRole,
  fullCoverage,
  groupBy,
  phrasesOf,
  type Scope,
  symbolIdentity,
  type SymbolRecord,
  type TextMatch,
} from '@gortex/core-graph';
import type { ToolCall } from '../definition/tool.ts';
import { reposInScope } from '../lookup/repos-in-scope.ts';

/** Reading more files than this would hold up the answer. */
const maxFiles = 10_000;
const maxLines = 300;
/** A phrase in more symbols than this points nowhere in particular. */
const maxSymbolsPerPhrase = 16;
const maxSymbols = 8;

/**
 * The symbols whose text has a rare phrase of the task. The index knows nothing of messages and
 * comments, which is where the words of a question often are.
 */
export async function findQuoted(
  { reader, context }: ToolCall,
  scope: Scope,
  task: string,
): Promise<{ rows: readonly SymbolRecord[]; coverage: Coverage }> {
  const phrases = phrasesOf(task).map((words) => words.join(String.raw`\w{0,4}[ _-]`));
  const { repos } = await reposInScope({ reader, context }, scope);
  if (phrases.length === 0 || repos.reduce((sum, { fileCount }) => sum + fileCount, 0) > maxFiles)
    return { rows: [], coverage: fullCoverage };

  const query = { query: phrases.join('|'), regex: true, ignoreCase: true, glob: '' };
  const hits = await reader.searchText({ ...query, scope, limit: maxLines, after: '' }, context);
  const inCode = hits.rows.filter(
    ({ enclosing, path }) => enclosing && fileRole(path) === 'source',
  );
  const telling = phrases
    .map((phrase) => new RegExp(phrase, 'i'))
    .map((pattern) => inCode.filter(({ text }) => pattern.test(text)))
    .filter((lines) => new Set(lines.map(holderOf)).size <= maxSymbolsPerPhrase)
    .sort((a, b) => a.length - b.length)
    .flat();
  const bySymbol = groupBy(telling, holderOf);
  const best = new Map(
    [...bySymbol].sort(([, a], [, b]) => b.length - a.length).slice(0, maxSymbols),
  );
  const ranges = [...best.values()].map(([hit]) => {
    const { repoId, path, line } = hit!;
    return { repoId, path, startLine: line, endLine: line };
  });
  const { rows } = await reader.listSymbols({ scope, ranges, limit: maxLines, after: '' }, context);
  const symbols = groupBy(rows, symbolIdentity);
  return { rows: [...best.keys()].flatMap((id) => symbols.get(id) ?? []), coverage: hits.coverage };
}

function holderOf(hit: TextMatch): string {
  return symbolIdentity({ ...hit, qualifiedName: hit.enclosing });
}
