import { join } from 'node:path';
import test from 'ava';
import { createFolder, createHome, writeFiles } from '../support/index.ts';

test('a Python client reaches a Go handler whose .proto file is in a third repo', async (t) => {
  const folder = createFolder();
  writeFiles(folder, {
    'protos/cart.proto':
      'package shop;\r\nservice Cart { rpc Add(A) returns (A); rpc Drop(A) returns (A); }\r\n',
    'cart/go.mod': 'module example.com/cart\nrequire google.golang.org/grpc v1.60.0\n',
    'cart/main.go': `package main
import ("context"; "example.com/protos/shop")
type server struct{ shop.UnimplementedCartServer }
func (s *server) Add(ctx context.Context, a *shop.A) (*shop.A, error) { return a, nil }
func (s *server) Drop(ctx context.Context, a *shop.A) (*shop.A, error) { return a, nil }
`,
    'web/app.py': `import grpc, cart_pb2_grpc
def buy(channel):
    cart_pb2_grpc.CartStub(channel).Add(None)
`,
  });
  const home = createHome(t);
  await home.succeed(['track', ...['protos', 'cart', 'web'].map((name) => join(folder, name))]);
  const agent = await home.agent();

  t.regex(
    await agent.text('contracts', { query: 'cart.add' }),
    /^grpc:shop\.Cart\/Add\n {2}declaration protos\/cart\.proto:2 .*\n {2}provider cart\/main\.go:4 server\.Add\n {2}consumer web\/app\.py:3 buy$/m,
  );
  t.like((await agent.json('contracts', { orphans: true })).results, [
    { contract: 'grpc:shop.Cart/Drop', role: 'provider', repo: 'cart', line: 5, orphan: true },
  ]);
  t.regex(
    await agent.text('get_callers', { id: 'server.Add' }),
    /3 in buy \[grpc:shop\.Cart\/Add]/,
  );
  t.like((await agent.json('get_callees', { id: 'buy' })).results, [
    { id: 'cart/main.go::server.Add', contract: 'grpc:shop.Cart/Add' },
  ]);
  t.is(await home.succeed(['export', '--format', 'calls']), '');
});
