import { fullCoverage } from '@gortex/core-graph';
import test from 'ava';
import { freshnessCoverage } from './freshness-coverage.ts';

function gapsWhile(pending: string[], checked = true) {
  const snapshot = { store: { fileAt: (path) => path.endsWith('.ts') } };
  const { gaps } = freshnessCoverage(fullCoverage, 'shop', {
    index: { snapshot, pending, checked },
    hasHeadMoved: () => true,
  });
  return gaps.map(({ reason, detail }) => `${reason}: ${detail}`);
}

test('pending files are named, unless the index does not list them', (t) => {
  t.deepEqual(gapsWhile([]), []);
  t.deepEqual(gapsWhile(['.env', 'a.ts']), [
    'stale: Changes to a.ts and 1 more are still being indexed.',
  ]);
  t.notRegex(gapsWhile(['.env'])[0], /env/);
});

test('an index that git has moved past is stale until it is checked', (t) => {
  t.regex(gapsWhile([], false)[0], /^stale: It changed while its daemon was stopped/);
});
