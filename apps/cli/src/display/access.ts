import type { DaemonClient, DaemonStatus, RepoStatus } from '@gortex/daemon/client';
import { printNotice } from './print.ts';

/** Ends the sentence "The repo is ...". */
export function describeSharing({ shared, groups }: Pick<RepoStatus, 'shared' | 'groups'>): string {
  if (!shared) return 'hidden from peers';
  return `shared with peers${groups.length > 0 ? ` in ${groups.join(' or ')}` : ''}`;
}

export async function warnIfUnreachable(client: DaemonClient): Promise<void> {
  const { daemon } = await client.request('status', { skipped: false });
  if (daemon.listen || daemon.http) return;
  printNotice(
    'gortex: no peer can reach this daemon yet; run `gortex join` with an invite for a daemon, or set listen',
  );
}

export function describeHttp({
  http,
  page,
  http_token_file: tokenFile,
}: DaemonStatus['daemon']): string {
  const token = tokenFile ? ` (the token is in ${tokenFile})` : '';
  return `the fleet page on ${page} and MCP on ${http}${token}`;
}
