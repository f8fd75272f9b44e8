import test from 'ava';
import { verdictOf } from './health.ts';

const up = { name: 'alpha', health: 'up' };
const down = { name: 'beta', health: 'down' };
const ready = { repo: 'shop', state: 'ready' };

for (const [situation, daemons, repo, complete, expected] of [
  ['all is well', [up], ready, true, 'Healthy'],
  ['a repo is new', [up], { ...ready, state: 'indexing' }, true, 'Indexing'],
  ['a repo has no index', [up], { ...ready, state: 'failed' }, true, 'Degraded'],
  ['replicas stand in for a daemon', [up, down], ready, true, 'Needs attention'],
  ['a daemon that never answered could hold anything', [up, down], ready, false, 'Degraded'],
  ['no daemon was found', [], undefined, true, 'Degraded'],
] as const) {
  test(`${expected} when ${situation}`, (t) => {
    const value = { daemons, repos: repo ? [repo] : [], coverage: { complete } };
    t.is(verdictOf({ value }).label, expected);
  });
}
