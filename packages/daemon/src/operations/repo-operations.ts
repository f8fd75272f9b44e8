import type { Daemon } from '../daemon.ts';
import { repoStatus } from '../repos/repo-status.ts';
import type { TrackedRepo } from '../repos/tracked-repo.ts';
import type { Exchange, Handlers } from '../socket/socket-server.ts';

/** The operator's commands that change which repos there are, or bring them up to date. */
export function repoOperations(
  daemon: Daemon,
): Pick<Handlers, 'track' | 'untrack' | 'share' | 'sync'> {
  return {
    async track({ roots, settings }, exchange) {
      await daemon.configure((file) => roots.forEach((root) => file.setRepo(root, settings)));
      return syncAll(daemon.repos.choose({ repos: roots, cwd: '/' }), exchange);
    },

    async untrack(choice) {
      const repos = daemon.repos.choose(choice);
      await daemon.configure((file) => repos.forEach(({ entry }) => file.removeRepo(entry.root)));
      return repos.map(({ entry }) => entry.name);
    },

    async share({ shared, ...choice }) {
      const repos = daemon.repos.choose(choice);
      await daemon.configure((file) => {
        for (const { entry } of repos) file.setRepo(entry.root, { share: shared });
      });
      return repos.map(({ entry }) => entry.name);
    },

    async sync(choice, exchange) {
      await daemon.configure();
      return syncAll(
        choice.repos.length > 0 ? daemon.repos.choose(choice) : daemon.repos.all,
        exchange,
      );
    },
  };
}

/** One repo's failure is part of its status, and does not hold up the others. */
function syncAll(repos: readonly TrackedRepo[], { emit }: Exchange<'track' | 'sync'>) {
  return Promise.all(
    repos.map(async (repo) => {
      await repo
        .sync((progress) => void emit({ ...progress, repo: repo.entry.name }))
        .catch((error: unknown) => {
          if (error !== repo.index.failure) throw error;
        });
      return repoStatus(repo);
    }),
  );
}
