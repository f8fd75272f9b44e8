import test from 'ava';
import { createRepo, TestHome } from '../support/index.ts';

const repos = {
  store: {
    'go.mod': 'module example.com/store\n',
    'store.go': `package store
      type Item struct{}
      type Store interface { Get(key string) (*Item, error) }
      func Warm(s Store) { s.Get("a") }`,
  },
  cache: {
    'go.mod': 'module example.com/cache\nrequire example.com/store v1.0.0\n',
    'cache.go': `package cache
      import "example.com/store"
      type Memory struct{}
      func (m *Memory) Get(key string) (*store.Item, error) { return nil, nil }
      type Counter struct{}
      func (c Counter) Get(key string) int { return 0 }`,
  },
  logging: {
    'src/main/java/com/acme/log/Log.java': `package com.acme.log;
      public class Log {
        public Log() {}
        public Log(String name) {}
        public void write(String text) {}
        public void write(int code) {}
        public void write(String text, Throwable cause) {}
      }`,
  },
  billing: {
    'src/main/java/com/acme/billing/Bill.java': `package com.acme.billing;
      import com.acme.log.Log;
      class Bill extends Log {
        void send(Log log, Mystery mystery) {
          log.write(7);
          log.write("a", null);
          log.write(mystery.value());
          new Log("bill");
        }
        public void write(int code) {}
      }`,
  },
  generated: {
    '.gortex.yaml': 'max_file_bytes: 100',
    'small.py': 'def helper(): ...',
    'large.py': `from small import helper\n${'helper()\n'.repeat(20)}`,
  },
};

const home = new TestHome();
let agent;
test.before(async () => {
  await home.succeed([
    'track',
    ...Object.entries(repos).map(([name, files]) => createRepo(name, files)),
  ]);
  agent = await home.agent();
});
test.after.always(() => home.close());

const ids = async (tool, id) => (await agent.json(tool, { id })).results.map((row) => row.id);

test('a Go type implements an interface of another repo without naming it', async (t) => {
  t.deepEqual(await ids('find_implementations', 'store/store.go::Store'), [
    'cache/cache.go::Memory',
  ]);
  t.deepEqual(await ids('find_implementations', 'store/store.go::Store.Get'), [
    'cache/cache.go::Memory.Get',
  ]);
  const { results } = await agent.json('get_callers', { id: 'Memory.Get' });
  t.like(results, [{ id: 'store/store.go::Warm', dispatch: true }]);
  t.deepEqual(await ids('get_callers', 'Counter.Get'), []);
});

test('a call into another repo means one overload, or else is a candidate', async (t) => {
  const log = 'logging/src/main/java/com/acme/log/Log.java::Log';
  const lines = async (id) => {
    const { results, candidates = [] } = await agent.json('get_callers', { id });
    return [results.map(({ line }) => line), candidates.map(({ line }) => line)];
  };
  t.deepEqual(await lines(`${log}.write#2`), [[5], [7]]);
  t.deepEqual(await lines(`${log}.write#3`), [[6], [7]]);
  t.deepEqual(await lines(`${log}.Log#2`), [[8], []]);
  t.is((await ids('find_implementations', `${log}.write#2`)).length, 1);
  t.deepEqual(await ids('find_implementations', `${log}.write#3`), []);
});

test('a source file that is too large to index makes "no callers" incomplete', async (t) => {
  const { results, coverage } = await agent.json('get_callers', { id: 'helper' });
  t.deepEqual(results, []);
  t.like(coverage, { complete: false, missing: [{ reason: 'unparsed', repos: ['generated'] }] });
});
