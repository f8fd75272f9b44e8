import test from 'ava';
import { cartProto } from '../../../contracts/testing/cart-proto.ts';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

test('proto-loader names the service, with or without its .proto file', async (t) => {
  await checkContracts(t, {
    'load.js': `
      const grpc = require('@grpc/grpc-js');
      const loader = require('@grpc/proto-loader');
      exports.load = (path) => grpc.loadPackageDefinition(loader.loadSync(path));
    `,
    'server.js': `
      const grpc = require('@grpc/grpc-js');
      const { promisify } = require('util');
      const { v1 } = require('./load').load('cart.proto').shop;
      const client = new v1.Cart('cart:80', grpc.credentials.createInsecure());
      function addItem(call, reply) { «provider grpc:shop.v1.Cart/AddItem»
        client.addItem(call.request, reply); «consumer grpc:shop.v1.Cart/AddItem»
        promisify(client.Empty.bind(client)); «consumer grpc:shop.v1.Cart/Empty»
        client.close();
      }
      new grpc.Server().addService(v1.Cart.service, { addItem });
    `,
  });
});

test('types that describe a loaded package do not hide it', async (t) => {
  await checkContracts(t, {
    'cart.proto': cartProto,
    'types.ts': `
      export interface CartClient { watchItems(request: object): void }
      export interface ProtoGrpcType { shop: { v1: { Cart: new (address: string) => CartClient } } }
    `,
    'client.ts': `
      import * as grpc from '@grpc/grpc-js';
      import type { ProtoGrpcType } from './types';
      const proto = grpc.loadPackageDefinition(definition) as unknown as ProtoGrpcType;
      const client = new proto.shop.v1.Cart('cart:80');
      client.watchItems({}); «consumer grpc:shop.v1.Cart/watch_items»
    `,
  });
});

const usingStubs = (specifier, id) => `
  import { credentials, Server } from '@grpc/grpc-js';
  import { S3Client } from '@aws-sdk/client-s3';
  import { CartClient, CartService } from '${specifier}';
  class Carts {
    private next: CartClient = new CartClient('cart:80', credentials.createInsecure());
    addItem(call, reply) { «provider ${id}»
      new S3Client({}).send(call);
      this.next.addItem(call.request, reply); «consumer ${id}»
    }
    log(text) {}
  }
  new Server().addService(CartService, new Carts());
`;

test('static stubs are found, committed or not', async (t) => {
  const id = 'grpc:shop.v1.Cart/AddItem';
  await checkContracts(t, { 'cart.proto': cartProto, 'a.ts': usingStubs('./cart_grpc_pb', id) });
  await checkContracts(t, { 'a.ts': usingStubs('@shop/v1', 'grpc:Cart/AddItem from @shop/v1') });
  await checkContracts(t, {
    'a.ts': usingStubs('./cart', id),
    'cart.ts': `
      import { makeGenericClientConstructor, type Client } from '@grpc/grpc-js';
      export const CartService = { addItem: { path: '/shop.v1.Cart/AddItem', requestSerialize } };
      export interface CartClient extends Client { addItem(request: object, reply: Function): void }
      export const CartClient = makeGenericClientConstructor(CartService, 'shop.v1.Cart') as unknown as {
        new (address: string, credentials: object): CartClient;
      };
    `,
  });
});

test('NestJS names its services with strings', (t) =>
  checkContracts(t, {
    'stock.proto': `
      syntax = "proto3";
      package shop;
      service Stock {
        rpc Count(M) returns (M); «declaration grpc:shop.Stock/Count»
        rpc Reserve(M) returns (M); «declaration grpc:shop.Stock/Reserve»
      }
    `,
    'stock.ts': `
      import { ClientGrpc, GrpcMethod } from '@nestjs/microservices';
      interface Remote { reserve(item: object): object }
      export class Stock {
        private remote: Remote;
        constructor(private client: ClientGrpc) {}
        onModuleInit() { this.remote = this.client.getService<Remote>('Stock'); }
        @GrpcMethod()
        count() { «provider grpc:shop.Stock/Count»
          this.remote.reserve({}); «consumer grpc:shop.Stock/Reserve»
        }
        @GrpcMethod('Stock', 'Reserve')
        hold() {} «provider grpc:shop.Stock/Reserve»
      }
    `,
  }));
