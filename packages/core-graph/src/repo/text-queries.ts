import { GortexError } from '../gortex-error.ts';
import { groupBy } from '../group-by.ts';
import { keySeparator, parseSortableNumber, sortKey } from '../paging/sort-key.ts';
import type { CallContext } from '../reader/graph-reader.ts';
import type {
  ReadSourceRequest,
  SearchTextRequest,
  SourceAnswer,
  TextPage,
} from '../reader/requests.ts';
import { coverageWith, fullCoverage } from '../records/coverage.ts';
import type { Gap } from '../records/coverage.ts';
import { hashView } from '../records/hash-view.ts';
import type { Excerpt, LineRange } from '../records/text.ts';
import type { FileRow } from '../store/index-rows.ts';
import type { Store, StoredSymbol } from '../store/store.ts';
import type { OpenRepo } from './open-repo.ts';

/** The most text that one repo returns for one request. */
const maxSourceLength = 2_000_000;

interface FileLines {
  readonly lines: readonly string[];
  readonly stale: boolean;
  readonly hash: string;
}

/** `current` gives the index as it is after the search, during which a rebuild may replace it. */
export async function searchText(
  repo: OpenRepo,
  { query, regex, ignoreCase, glob, limit, after }: SearchTextRequest,
  { signal }: CallContext,
  current: () => Store | undefined,
): Promise<TextPage> {
  const [lastRepo = '', path = '', line = ''] = after.split(keySeparator);
  const hits = await repo.source.searchText(
    {
      query,
      regex,
      ignoreCase,
      glob,
      limit: repo.id < lastRepo ? 0 : limit + 1,
      after:
        repo.id === lastRepo ? { path, line: parseSortableNumber(line) } : { path: '', line: 0 },
    },
    signal,
  );
  const store = current();
  const byFile = groupBy(hits.lines.slice(0, limit), (hit) => hit.path);
  const rows = [...byFile].flatMap(([file, lines]) => {
    const symbols = store ? innermostFirst(store, file, lines) : [];
    return lines.map((hit) => ({
      ...repo.located(file),
      line: hit.line,
      text: hit.text,
      enclosing:
        symbols.find(({ startLine, endLine }) => startLine <= hit.line && hit.line <= endLine)
          ?.qualifiedName ?? '',
      sortKey: sortKey(repo.id, file, hit.line),
    }));
  });
  return { rows, total: hits.total, more: hits.lines.length > limit, coverage: fullCoverage };
}

/** The symbols around some rising lines of a file. */
function innermostFirst(
  store: Store,
  path: string,
  lines: readonly { line: number }[],
): StoredSymbol[] {
  const file = store.fileAt(path);
  const around = file
    ? store.symbolsOverlapping(file, lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0)
    : [];
  return around.sort((a, b) => a.endLine - a.startLine - (b.endLine - b.startLine));
}

export async function readSource(
  repo: OpenRepo,
  request: ReadSourceRequest,
  { signal }: CallContext,
): Promise<SourceAnswer> {
  const wanted = request.ranges
    .filter(({ repoId }) => repoId === repo.id)
    .map((range) => ({
      range,
      file: repo.store.fileAt(range.path) ?? noSuchFile(repo, range.path),
    }));
  const texts = new Map<string, FileLines>();
  const gaps: Gap[] = [];
  const excerpts: Excerpt[] = [];
  const budget = { left: maxSourceLength };
  for (const { range, file } of wanted) {
    const text = texts.get(file.path) ?? (await readLines(repo, file, gaps, signal));
    texts.set(file.path, text);
    excerpts.push({
      ...repo.located(file.path),
      startLine: Math.max(1, range.startLine),
      lines: takeLines(text.lines, range, budget),
      lineCount: text.lines.length,
      stale: text.stale,
      hash: text.hash,
      language: file.language ?? '',
    });
  }
  return { excerpts, coverage: coverageWith(gaps) };
}

async function readLines(
  repo: OpenRepo,
  file: FileRow,
  gaps: Gap[],
  signal: AbortSignal,
): Promise<FileLines> {
  const { text, hash } = (await repo.source.readFile(file.path, signal)) ?? {
    text: '',
    hash: undefined,
  };
  if (hash !== file.hash) {
    const change = hash === undefined ? 'was deleted' : 'has changed';
    gaps.push(repo.gap('stale', `${file.path} ${change} since it was indexed; ask again shortly.`));
  }
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return { lines, stale: hash !== file.hash, hash: hashView(text) };
}

function takeLines(
  lines: readonly string[],
  { startLine, endLine }: LineRange,
  budget: { left: number },
): string[] {
  const taken = [];
  for (const line of lines.slice(Math.max(0, startLine - 1), endLine || undefined)) {
    if (budget.left <= 0) break;
    budget.left -= line.length + 1;
    taken.push(line);
  }
  return taken;
}

export function noSuchFile(repo: OpenRepo, path: string): never {
  throw new GortexError(
    'not_found',
    `${repo.name} has no indexed file "${path}"; check the path, which starts at the repo's root.`,
  );
}
