import test from 'ava';
import { createTestRepo, find, gaps, ids, search } from '../testing/index.ts';

const { reader } = createTestRepo({
  name: 'django',
  files: {
    'django/urls/__init__.py': {
      entry: 'py:django urls',
      symbols: { '': { members: { reverse: 'django/urls/base.py::reverse' } } },
    },
    'django/urls/base.py': { entry: 'py:django urls base', symbols: { reverse: {} } },
    'django/gis/lists.py': { symbols: { ListMixin: {}, 'ListMixin.reverse': {} } },
    'dial.go': {
      entry: 'go:example.com/grpc',
      symbols: { Dial: { kind: 'function' }, Conn: {}, 'Conn.Close': {} },
    },
    'src/com/acme/Pool.java': {
      symbols: {
        Pool: {},
        'Pool.Pool': { kind: 'constructor' },
        'Pool.take': {},
        'Pool.take#2': {},
      },
    },
    'app/[id]/my page.ts': { symbols: { größe: {}, $: {}, parseHTTPHeader: {} } },
    'broken.ts': { problem: 'syntax error', text: 'function halfWritten( {' },
  },
});

const reverse = 'django/urls/base.py::reverse';
const method = 'django/gis/lists.py::ListMixin.reverse';
const pool = 'src/com/acme/Pool.java::Pool';

for (const [name, ...expected] of [
  ['reverse', reverse, method],
  ['django.urls.base.reverse', reverse],
  ['django.urls.reverse', reverse],
  [`django/${reverse}`, reverse],
  [reverse, reverse],
  ['base.py::reverse', reverse],
  ['lists.py::reverse', method],
  ['ListMixin.reverse', method],
  ['ListMixin::reverse', method],
  ['ListMixin#reverse()', method],
  ['grpc.Dial', 'dial.go::Dial'],
  ['example.com/grpc.(*Conn).Close', 'dial.go::Conn.Close'],
  ['Pool', pool],
  ['com.acme.Pool.take', `${pool}.take`, `${pool}.take#2`],
  ['Pool.take#2', `${pool}.take#2`],
  [`django/${pool}.take`, `${pool}.take`],
  ['django/app/[id]/my page.ts::größe', 'app/[id]/my page.ts::größe'],
  ['dial.go', 'dial.go'],
  ['Reverse'],
  ['Conn.reverse'],
  ['ase.py::reverse'],
]) {
  test(`${name} names ${expected.length} symbols`, async (t) => {
    t.deepEqual(
      ids(await find(reader, name)),
      expected.map((id) => `django/${id}`),
    );
  });
}

for (const [query, best] of Object.entries({
  'http header': 'parseHTTPHeader',
  parse_http_header: 'parseHTTPHeader',
  parsehttp: 'parseHTTPHeader',
  'mixin rev': 'ListMixin.reverse',
  'listmixin reverse': 'ListMixin.reverse',
  'django.urls.reverse': 'reverse',
  GRÖẞE: 'größe',
  $: '$',
})) {
  test(`a search for ${query} puts ${best} first`, async (t) => {
    t.is((await search(reader, query)).rows[0]?.qualifiedName, best);
  });
}

test('a file that did not parse is a gap only for the names in it', async (t) => {
  t.deepEqual(gaps(await find(reader, 'halfWritten')), ['unparsed django']);
  t.deepEqual(gaps(await find(reader, 'reverse')), []);
});
