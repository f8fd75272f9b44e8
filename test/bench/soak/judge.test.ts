import test from 'ava';
import { judge } from './judge.ts';
import { memoryTrend } from './memory.ts';
import { everyRepo, questions } from './reference.ts';

const callers = questions.find(({ tool }) => tool === 'get_callers');
const rowsAt = (version) => everyRepo.flatMap((repo) => callers.rowsOf(repo, version));
const withoutRepo1 = rowsAt(6).filter(({ repo }) => repo !== 'repo1');
const windows = everyRepo.map(() => ({ oldest: 6, newest: 7 }));

const down = (repo) => ({ reason: 'down', repos: [repo] });
const stale = (repo) => ({ reason: 'stale', repos: [repo] });

function verdict(results, gap?, question = callers) {
  const coverage = { complete: !gap, missing: gap ? [gap] : [] };
  return judge(question, { results, coverage }, windows).kind;
}

test('an unmarked answer must be exactly one version in the window', (t) => {
  t.deepEqual(
    [5, 6, 7, 8].map((version) => verdict(rowsAt(version))),
    ['wrong', 'equal', 'equal', 'wrong'],
  );
  t.is(verdict(withoutRepo1), 'wrong');
  t.is(verdict([...rowsAt(6), ...rowsAt(7)]), 'wrong');
  t.is(verdict([...rowsAt(6), rowsAt(6)[0]]), 'wrong');
});

test('a mark excuses only the repos that it names, and no invented row', (t) => {
  t.is(verdict(withoutRepo1, down('repo1')), 'partial');
  t.is(verdict(withoutRepo1, down('repo2')), 'wrong');
  t.is(verdict(withoutRepo1, { reason: 'down', peer: 'daemon1', repos: [] }), 'partial');
  t.is(verdict(withoutRepo1, { reason: 'down', peer: 'daemon2', repos: [] }), 'wrong');
  t.is(verdict([], down('repo0')), 'partial', 'it holds the symbol');
  t.is(verdict([], stale('repo0')), 'wrong');
  const [row] = callers.rowsOf(1, 6);
  t.is(verdict([...withoutRepo1, { ...row, line: 999 }], down('repo1')), 'wrong');
});

test('source may be left out only of a stale repo, and at a place that it once had', (t) => {
  const source = questions.find(({ tool }) => tool === 'get_symbol');
  const bare = { ...source.rowsOf(0, 6)[0], source: undefined };
  t.is(verdict([bare], stale('repo0'), source), 'partial');
  t.is(verdict([bare], undefined, source), 'wrong');
  t.is(verdict([bare], down('repo0'), source), 'wrong');
  t.is(verdict([{ ...bare, line: 999 }], stale('repo0'), source), 'wrong');
  t.is(verdict([{ ...bare, source: 'other' }], stale('repo0'), source), 'wrong');
});

test('memory that warms up is flat, and memory that keeps growing is not', (t) => {
  const samples = (megabytesAt) => Array.from({ length: 120 }, (_, step) => megabytesAt(step));
  t.true(memoryTrend(samples((step) => Math.min(150, 80 + 3 * step))).isFlat);
  t.false(memoryTrend(samples((step) => 150 + step / 2)).isFlat);
});
