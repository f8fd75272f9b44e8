import test from 'ava';
import { defaultJoin, everywhere, getCallees, getCallers } from '../index.ts';
import {
  allPages,
  arrows,
  context,
  createTestRepo,
  doubts,
  firstPage,
  follow,
  gaps,
  search,
} from '../testing/index.ts';

const repo = (files) => createTestRepo({ name: 'lib', files });

test('a well-used symbol outranks its namesake, and generated or vendored ones come last', async (t) => {
  const { reader } = repo({
    'a/vendor/x.go': { symbols: { open: {} } },
    'b/x.pb.go': { symbols: { open: {} } },
    'c/idle.go': { symbols: { open: {} } },
    'd/busy.go': { symbols: { open: {}, run: { call: ['open', 'open'] } } },
  });
  t.deepEqual(
    (await search(reader, 'open')).rows.map(({ path }) => path[0]),
    ['d', 'c', 'b', 'a'],
  );
});

test('the callers of a hub come in pages with an exact total', async (t) => {
  const callers = Array.from({ length: 30 }, (_, index) => [
    `use${index}.ts`,
    { symbols: { run: { call: Array(100).fill('hub.ts::hub') } } },
  ]);
  const { reader } = repo({ 'hub.ts': { symbols: { hub: {} } }, ...Object.fromEntries(callers) });
  const pages = await allPages((after) => follow(reader, getCallers, 'hub', { limit: 700, after }));
  t.deepEqual(
    pages.map(({ total }) => total),
    Array(5).fill(3000),
  );
  t.is(
    new Set(pages.flatMap(({ rows }) => rows.map(({ source, line }) => `${source.path}:${line}`)))
      .size,
    3000,
  );
});

test('a cycle of calls is walked once', async (t) => {
  const { reader } = repo({
    'a.ts': { symbols: { ping: { call: ['pong'] }, pong: { call: ['ping'] } } },
  });
  t.deepEqual(arrows(await follow(reader, getCallees, 'ping', { depth: 32 })), [
    'lib:ping > lib:pong',
    'lib:pong > lib:ping @2',
  ]);
});

test('an unresolved site is a candidate only in a language that could mean the symbol', async (t) => {
  const { reader } = repo({
    'a.ts': { symbols: { save: {} } },
    'b.js': { language: 'javascript', symbols: { script: { call: ['?save'] } } },
    'c.py': { language: 'python', symbols: { tool: { call: ['?save'] } } },
  });
  t.deepEqual(doubts(await follow(reader, getCallers, 'save')), ['lib:script ? save']);
});

test('a file that did not parse is a gap for the callers of what it mentions', async (t) => {
  const { reader } = repo({
    'a.ts': { symbols: { save: {}, load: {} } },
    'b.ts': { problem: 'syntax error', text: 'save(' },
  });
  t.deepEqual(gaps(await follow(reader, getCallers, 'save')), ['unparsed lib']);
  t.deepEqual(gaps(await follow(reader, getCallers, 'load')), []);
});

test('a file that changed or went since it was indexed is read as stale', async (t) => {
  const { reader, texts } = repo({ 'a.ts': { text: 'old' }, 'b.ts': { text: 'old' } });
  texts.set('a.ts', 'new').delete('b.ts');
  const ranges = ['a.ts', 'b.ts'].map((path) => ({
    repoId: 'example.com/lib',
    path,
    startLine: 1,
    endLine: 0,
  }));
  const answer = await reader.readSource({ scope: everywhere, ranges }, context);
  t.like(answer.excerpts, [
    { lines: ['new'], stale: true },
    { lineCount: 0, stale: true },
  ]);
  t.deepEqual(gaps(answer), ['stale lib', 'stale lib']);
});

const { reader: provider } = repo({
  'init.py': {
    entry: 'py:lib',
    symbols: {
      '': { members: { tools: 'helpers.py::run' }, fallback: ['helpers.py::'] },
      run: { exported: false },
      _hidden: { exported: false },
      Loop: { fallback: ['Loop'] },
      parse: {},
      'parse#2': { result: 'helpers.py::Node' },
    },
  },
  'helpers.py': { symbols: { run: {}, Node: {}, 'Node.walk': {} } },
  'tools.py': { entry: 'py:lib tools', symbols: { build: {} } },
});

for (const [steps, title, ...expected] of [
  ['tools', 'takes the shortest entry first', 'helpers.py::run'],
  ['tools build', 'goes on to a longer entry', 'tools.py::build'],
  ['run', 'prefers a wildcard export to a private name', 'helpers.py::run'],
  ['_hidden', 'reaches a private name that nothing else has', 'init.py::_hidden'],
  ['parse', 'ends on every overload', 'init.py::parse', 'init.py::parse#2'],
  ['parse () walk', 'calls the overload that has a result', 'helpers.py::Node.walk'],
  ['Loop () missing', 'survives a cycle of supertypes'],
]) {
  test(`a trail ${title}`, async (t) => {
    const trails = [{ package: 'py:lib', steps: steps.split(' ') }];
    const { bindings } = await provider.evaluateTrails(
      { ...firstPage, trails, join: defaultJoin },
      context,
    );
    t.deepEqual(
      bindings[0].symbols.map(({ path, qualifiedName }) => `${path}::${qualifiedName}`),
      expected,
    );
  });
}
