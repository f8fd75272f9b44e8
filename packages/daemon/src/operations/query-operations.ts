import {
  combineCoverage,
  createCallContext,
  type EdgeRecord,
  everywhere,
  fullCoverage,
  streamEdges,
} from '@gortex/core-graph';
import { printableJson } from '@gortex/mcp/printable';
import { currentBuild } from '../current-build.ts';
import type { Daemon } from '../daemon.ts';
import { createCaller } from '../repos/create-caller.ts';
import type { Handlers } from '../socket/socket-server.ts';

const loadTools = () => import('@gortex/mcp');

/** The ways to read the graph over the socket. */
export function queryOperations(daemon: Daemon): Pick<Handlers, 'call' | 'mcp' | 'exportCalls'> {
  const hostFor = (cwd: string) => ({
    reader: daemon.network.reader,
    caller: createCaller(daemon.repos, cwd),
  });

  return {
    async call({ tool, arguments: input, cwd }, { signal }) {
      const { callTool, findTool } = await loadTools();
      return callTool(findTool(tool), input, hostFor(cwd), createCallContext({ signal }));
    },

    async mcp({ tools, cwd }, { socket }) {
      const [{ selectTools }, { serveMcp }] = await Promise.all([
        loadTools(),
        import('@gortex/mcp/server'),
      ]);
      const { version } = currentBuild();
      await serveMcp({ host: hostFor(cwd), tools: selectTools(tools), version }, socket, socket);
      return null;
    },

    async exportCalls({ repo }, { signal, emit }) {
      const scope = { ...everywhere, repos: repo === undefined ? [] : [repo] };
      let coverage = fullCoverage;
      for await (const batch of streamEdges(
        daemon.local,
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
