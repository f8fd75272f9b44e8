import { hash } from 'node:crypto';
import type { CatalogAnswer } from '@gortex/core-graph';

/** A reader returns the same array while its catalog stands, so each is hashed once. */
const digests = new WeakMap<CatalogAnswer['repos'], string>();

/** Depends only on what the caller may see, so it tells nothing about a hidden repo. */
export function catalogTag({ repos, coverage }: CatalogAnswer): string {
  const ofRepos = digests.get(repos) ?? digest(repos);
  digests.set(repos, ofRepos);
  const { gaps, notes } = coverage;
  return gaps.length + notes.length === 0 ? ofRepos : digest([ofRepos, gaps, notes]);
}

function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url');
}
