import {
  combineCoverage,
  createCallContext,
  type EdgeRecord,
  everywhere,
  fullCoverage,
  streamEdges,
} from '@gortex/core-graph';
import type { Channel } from '@gortex/mcp';
import { printableJson } from '@gortex/mcp/printable';
import { createAgentHost } from '../access/agent-host.ts';
import { currentBuild } from '../current-build.ts';
import type { Daemon } from '../daemon.ts';
import type { Handlers } from '../socket/socket-server.ts';

const loadTools = () => import('@gortex/mcp');

/** The ways to read the graph over the socket. */
export function queryOperations(daemon: Daemon): Pick<Handlers, 'call' | 'mcp' | 'exportCalls'> {
  async function openChannel(
    channel: 'cli' | 'stdio',
    cwd: string,
    selection?: string,
  ): Promise<Channel> {
    return {
      host: createAgentHost(daemon, cwd),
      tools: (await loadTools()).selectTools(selection),
      onUse: (use) => daemon.monitor.toolUsed({ channel, who: 'local' }, use),
    };
  }

  return {
    async call({ tool, arguments: input, cwd }, { signal }) {
      return (await loadTools()).useTool(await openChannel('cli', cwd), tool, input, signal);
    },

    async mcp({ tools, cwd }, { socket }) {
      const [channel, { serveMcp }] = await Promise.all([
        openChannel('stdio', cwd, tools),
        import('@gortex/mcp/server'),
      ]);
      await serveMcp({ ...channel, version: currentBuild().version }, socket, socket);
      return null;
    },

    async exportCalls({ repo }, { signal, emit }) {
      const scope = { ...everywhere, local: true, repos: repo === undefined ? [] : [repo] };
      let coverage = fullCoverage;
      for await (const batch of streamEdges(
        daemon.network.reader,
        { scope, kinds: ['call'] },
        createCallContext({ signal }),
      )) {
        signal.throwIfAborted();
        coverage = combineCoverage([coverage, batch.coverage]);
        if (batch.edges.length > 0) await emit(batch.edges.map(callLine).join(''));
      }
      return coverage.gaps.map((await loadTools()).describeGap);
    },
  };
}

function callLine({ source, line, name, target }: EdgeRecord): string {
  const call = {
    repo: source.repo,
    file: source.path,
    line,
    name,
    targetRepo: target.repo,
    targetFile: target.path,
    targetLine: target.line,
  };
  return `${printableJson(call)}\n`;
}
