import type { RepoStatus } from '@gortex/daemon/client';

/** Ends the sentence "The repo is ...". */
export function describeSharing({ shared, groups }: Pick<RepoStatus, 'shared' | 'groups'>): string {
  if (!shared) return 'hidden from peers';
  return `shared with peers${groups.length > 0 ? ` in ${groups.join(' or ')}` : ''}`;
}

export function describeHttp(url: string, tokenFile: string | undefined): string {
  const token = tokenFile ? ` (the token is in ${tokenFile})` : '';
  return `the fleet page on ${pageUrl(url)} and MCP on ${url}${token}`;
}

export function pageUrl(mcpUrl: string): string {
  return mcpUrl.replace(/mcp$/, '');
}
