import type { DaemonStatus, RepoStatus } from '@gortex/daemon/client';

/** Ends the sentence "The repo is ...". */
export function describeSharing({ shared, groups }: Pick<RepoStatus, 'shared' | 'groups'>): string {
  if (!shared) return 'hidden from peers';
  return `shared with peers${groups.length > 0 ? ` in ${groups.join(' or ')}` : ''}`;
}

export function describeHttp({
  http,
  page,
  http_token_file: tokenFile,
}: DaemonStatus['daemon']): string {
  const token = tokenFile ? ` (the token is in ${tokenFile})` : '';
  return `the fleet page on ${page} and MCP on ${http}${token}`;
}
