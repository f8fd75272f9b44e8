import type { ToolHost, Writer } from '@gortex/mcp';
import { realPath } from '@gortex/core-graph/files';
import { resolveRoot } from '../targets/resolve-root.ts';
import type { Daemon } from '../daemon.ts';
import { createNotebook } from '../notes/create-notebook.ts';
import { absolutePath } from '../paths.ts';
import { createCaller } from '../repos/create-caller.ts';

/** What the operator's own agent can reach from a working directory. */
export function createAgentHost(
  daemon: Daemon,
  cwd: string,
): Required<Omit<ToolHost, 'editorPath'>> {
  return {
    reader: daemon.network.reader,
    daemons: async () => [
      { name: daemon.network.name, health: 'up', detail: '' },
      // Without a usable certificate it can probe nobody, and the catalog's gaps say so.
      ...(await daemon.network.peers().catch(() => [])),
    ],
    caller: createCaller(daemon.repos, cwd),
    notebook: createNotebook(daemon, cwd),
    writer: createWriter(daemon, cwd),
  };
}

/** All that an agent can change. Nothing here shares a repo, adds a peer or tracks a root. */
function createWriter(daemon: Daemon, cwd: string): Writer {
  const { remember, forget } = createNotebook(daemon, cwd);
  return {
    remember,
    forget,
    edit: async (edits, options) => (await daemon.editor()).edit(edits, { ...options, cwd }),

    async settle() {
      await Promise.all(daemon.repos.checkouts.map((repo) => repo.filesChanged([])));
    },

    async requestTracking(path) {
      const root = realPath(absolutePath(path, cwd));
      const found = daemon.repos.locate(root);
      if (found?.path === '') return { state: 'tracked', root, repo: found.repo.entry.name };
      const request = daemon.trackRequests.file(resolveRoot(root, daemon.setup.home, false));
      return { state: 'pending', ...request };
    },
  };
}
