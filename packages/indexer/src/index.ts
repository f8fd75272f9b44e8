// The daemon loads this entry point, so nothing here may import a parser or the store.
export { decodeText, hashContent } from './discovery/file-content.ts';
export type { IndexJob, IndexProgress, IndexSummary } from './pipeline/index-job.ts';
export { indexRepo, type IndexOptions } from './pipeline/index-repo.ts';
export {
  originalOffset,
  type RedactedText,
  type Redaction,
  redactSecrets,
} from './secrets/redact-secrets.ts';
