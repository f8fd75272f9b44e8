import test from 'ava';
import { judgeEdges } from './judge-edges.ts';
import { parseEdges } from './parse-edges.ts';
import { formatScore, score } from './score.ts';

const target = { file: 'app/lib.ts', startLine: 3, line: 4 };
const site = { file: 'app/a.ts', name: 'run', kind: 'member', targets: [target], outside: false };
const truth = {
  corpora: ['app'],
  sites: [
    { ...site, startLine: 1, line: 1 },
    { ...site, startLine: 1, line: 2 },
    { ...site, startLine: 5, line: 5, targets: [], outside: true },
    { ...site, startLine: 6, line: 6, targets: [{ ...target, file: 'app/changed.ts' }] },
  ],
  sources: new Map([['app/lib.ts', ['other();', '/** Runs. */', '@logged', 'run() {}']]]),
  changedFiles: new Set(['app/changed.ts']),
};

function judge(...claims: [line: number, targetLine: number][]) {
  const edge = { repo: 'app', file: 'a.ts', name: 'job.run<T>', targetFile: 'lib.ts' };
  const lines = claims.map(([line, targetLine]) => JSON.stringify({ ...edge, line, targetLine }));
  return judgeEdges(truth, parseEdges(lines.join('\n')));
}

test('a target may be anywhere from its comments to its name', (t) => {
  t.deepEqual(
    [1, 2, 4, 5].map((line) => formatScore(score(judge([1, line]), 'all'))),
    ['0.0 / 0.0', '100.0 / 50.0', '100.0 / 50.0', '0.0 / 0.0'],
  );
});

test('a spare copy of an edge covers the next call in a chain', (t) => {
  t.deepEqual(score(judge([1, 4], [1, 4]), 'all'), { sites: 2, correct: 2, wrong: 0 });
});

test('an edge at an outside site is wrong, and one at an unknown or stale site is not', (t) => {
  const verdict = judge([5, 4], [6, 4], [9, 4]);
  t.deepEqual(score(verdict, 'all'), { sites: 2, correct: 0, wrong: 1 });
  t.is(verdict.unjudged, 1);
});
