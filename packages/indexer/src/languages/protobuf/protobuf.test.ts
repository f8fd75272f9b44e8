import test from 'ava';
import { check } from '../../testing/check.ts';
import { resolveSources } from '../../testing/resolve-sources.ts';

test('type names are looked up from the inside out', (t) =>
  check(t, {
    'shop/money.proto': 'package shop.common; message «Money»Money {}',
    'shop/cart.proto': `
      syntax = "proto3";
      package shop.v1;
      import "«import shop/money.proto»shop/money.proto";
      message «Cart»Cart {
        message «Item»Item { common.«type Money»Money price = 1 [(rule) = { in: [1, 2] }]; }
        map<string, «type Item»Item> items = 1;
        oneof state { .shop.common.«type Money»Money paid = 2; google.protobuf.«type ?»Empty none = 3; }
      }
      service Carts { rpc Watch(«type Cart»Cart) returns (stream Cart.«type Item»Item); }`,
  }));

test('definitions have their wire names, lines and comments', async (t) => {
  const { symbols, files } = await resolveSources({
    'a.proto': [
      'package a.b;',
      'enum Kind { NONE = 0; } // not a doc',
      'service Größe {',
      '  // Gets one.',
      '  rpc Get(In) returns (Out) {',
      '    option (http) = { get: "/v1/{id};" };',
      '  }',
    ].join('\r\n'),
  });
  t.like([...symbols.values()].slice(2), [
    { qualifiedName: 'a.b.Kind', kind: 'enum' },
    { qualifiedName: 'a.b.Kind.NONE', kind: 'constant' },
    { qualifiedName: 'a.b.Größe', kind: 'interface', doc: '' },
    { name: 'Get', signature: 'rpc Get(In) returns (Out)', doc: 'Gets one.', line: 5, endLine: 7 },
  ]);
  t.is(files[0].facts.problem, 'syntax error at line 3');
});
