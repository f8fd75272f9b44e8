import type { FileRow } from '@gortex/core-graph/store';
import {
  createIndexWriter,
  readFingerprint,
  readIndexedFiles,
  type IndexWriter,
} from '@gortex/core-graph/store/writer';
import { discoverFiles, type Discovery } from '../discovery/discover-files.ts';
import { readTextFile } from '../discovery/read-text-file.ts';
import type { RepoFile } from '../resolver/resolve-repo.ts';
import type { ExtractionPool } from './extraction-pool.ts';
import { fingerprintOf, isFromThisBuild, waitOutClockTick } from './fingerprint.ts';
import type { IndexJob, IndexProgress, IndexSummary } from './index-job.ts';
import { readFiles } from './read-files.ts';
import { decodeFacts } from './stored-facts.ts';
import { readLibrary } from './stored-libraries.ts';
import { tuneCompiler } from './tune-compiler.ts';

type Report = (progress: IndexProgress) => void;

/** Replaces the job's store with a new one, unless nothing it was made from has changed. */
export async function updateStore(
  job: IndexJob,
  pool: ExtractionPool,
  report: Report,
): Promise<IndexSummary> {
  report({ phase: 'discovering', done: 0, total: 0 });
  const discovery = await discoverFiles(job.root, job.privateFolders);
  const { warnings } = discovery;
  const fingerprint = fingerprintOf(discovery);
  const previous = readFingerprint(job.storePath);
  if (previous === fingerprint) return { changed: false, parsed: 0, warnings };

  pool.grow(1);
  const cached = isFromThisBuild(previous) ? readIndexedFiles(job.storePath) : [];
  const writer = createIndexWriter(job.storePath);
  try {
    await waitOutClockTick(discovery.files);
    tuneCompiler();
    const [{ files, parsed }, { resolveRepo }] = await Promise.all([
      writeFiles(discovery, cached, pool, writer, report),
      import('../resolver/resolve-repo.ts'),
    ]);
    const total = files.length;
    report({ phase: 'resolving', done: 0, total });
    const readText = textReader(discovery.root, files);
    const resolved = await resolveRepo({ files, readText, library: readLibrary });
    let done = 0;
    for (const graph of resolved.graphs()) {
      writer.addGraph(graph);
      report({ phase: 'resolving', done: ++done, total });
    }
    report({ phase: 'writing', done: total, total });
    for (const entry of resolved.entries) writer.addEntry(entry);
    for (const row of resolved.packages) writer.addPackage(row);
    writer.commit(fingerprint);
    return { changed: true, parsed, warnings };
  } catch (error) {
    writer.abort();
    throw error;
  }
}

/** Writes the row of each file, and keeps what the resolver needs of it. */
async function writeFiles(
  discovery: Discovery,
  cached: readonly FileRow[],
  pool: ExtractionPool,
  writer: IndexWriter,
  report: Report,
) {
  const files: RepoFile[] = [];
  let parsed = 0;
  for (const row of discovery.skipped) writer.addSkipped(row);
  await readFiles(discovery, new Map(cached.map((row) => [row.path, row])), pool, {
    addSkipped: (row) => writer.addSkipped(row),
    addFile(row, wasParsed) {
      writer.addFile(row);
      files.push({
        id: row.id,
        path: row.path,
        facts: row.facts && decodeFacts(row.facts, row.problem),
      });
      if (wasParsed) parsed++;
      report({ phase: 'parsing', done: files.length, total: discovery.files.length });
    },
  });
  return { files, parsed };
}

/** Manifests are read only if indexed, so they cannot point the resolver at anything left out. */
function textReader(root: string, files: readonly RepoFile[]) {
  const indexed = new Set(files.map((file) => file.path));
  return (path: string): string | undefined => {
    const reading = indexed.has(path) ? readTextFile(root + path) : undefined;
    return reading?.kind === 'text' ? reading.text : undefined;
  };
}
