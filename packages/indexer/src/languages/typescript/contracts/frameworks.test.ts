import test from 'ava';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

test('fastify plugins get the prefixes that they are registered at', (t) =>
  checkContracts(t, {
    'app.js': `
      const app = require('fastify')();
      app.register(require('./api'), { prefix: '/api' });
      app.route({ method: ['GET', 'HEAD'], url: '/ping', handler() {} }); «provider http:GET /ping» «provider http:HEAD /ping»
    `,
    'api.js': `
      function show() {} «provider http:GET /api/users/{}»
      module.exports = async function (api) {
        api.register(async (users) => users.get('/:id', { schema: {} }, show), { prefix: '/users' });
        api.cache.get('/other', () => {});
      };
    `,
    'typed.ts': `
      import type { FastifyPluginAsync } from 'fastify';
      export const plugin: FastifyPluginAsync = async (server) => {
        server.post('/typed', async () => {}); «provider http:POST /typed»
      };
    `,
  }));

test('hono', (t) =>
  checkContracts(t, {
    'app.ts': `
      import { Hono } from 'hono';
      const books = new Hono()
        .get('/', (context) => context.get('user')) «provider http:GET /v1/books»
        .on('PUT', '/:id', () => {}); «provider http:PUT /v1/books/{}»
      new Hono().basePath('/v1').route('/books', books);
    `,
  }));

test('nestjs controllers and message patterns', (t) =>
  checkContracts(t, {
    'shop/main.ts': `
      import { NestFactory } from '@nestjs/core';
      const app = await NestFactory.create(Shop);
      app.setGlobalPrefix('api');
    `,
    'shop/cats.ts': `
      import { Controller, Get, Post } from '@nestjs/common';
      import { ClientProxy, EventPattern } from '@nestjs/microservices';
      @Controller('cats')
      export class Cats {
        constructor(private readonly bus: ClientProxy) {}
        @Get(':id')
        find() {} «provider http:GET /api/cats/{}»
        @Post() add() { «provider http:POST /api/cats»
          this.bus.emit('cat.added', {}); «provider topic:cat.added»
        }
        @EventPattern('cat.sold') sold() {} «consumer topic:cat.sold»
      }
    `,
    'zoo/dogs.ts': `
      import { Controller, Get } from '@nestjs/common';
      @Controller({ path: 'dogs' })
      export class Dogs { @Get() list() {} } «provider http:GET /dogs»
    `,
  }));

test('next.js routes come from the paths of files', (t) =>
  checkContracts(t, {
    'package.json': '{ "name": "web", "dependencies": { "next": "15" } }',
    'src/app/(shop)/api/carts/[id]/route.ts': `
      export async function GET() {} «provider http:GET /api/carts/{}»
      function save() {} «provider http:PUT /api/carts/{}»
      export { save as PUT };
    `,
    'pages/api/orders/index.ts': `
      function handler() {} «provider http:ANY /api/orders»
      export default traced(handler);
    `,
    'pages/api/site-index.ts':
      'export default function index() {} «provider http:ANY /api/site-index»',
    'pages/about.tsx': 'export default function About() {}',
  }));

test('axios, got, ky and angular', (t) =>
  checkContracts(t, {
    'calls.ts': `
      import axios from 'axios';
      import got from 'got';
      import ky from 'ky';
      import { HttpClient } from '@angular/common/http';
      const api = axios.create({ baseURL: 'http://users/api' });
      const response = await api.get(\`/users/\${id}\`); «consumer http:GET /api/users/{}»
      response.headers.get('/etag');
      api({ url: '/users', method: 'post' }); «consumer http:POST /api/users»
      axios({ url: '/orders', method: 'delete' }); «consumer http:DELETE /orders»
      got.extend({ prefixUrl: 'http://stock/v2' }).put('items'); «consumer http:PUT /v2/items»
      got('http://stock/items'); «consumer http:GET /items»
      ky.post('carts', { prefixUrl: '/shop' }); «consumer http:POST /shop/carts»
      new Map().get('/x');
      class Heroes {
        private url = 'api/heroes';
        constructor(private http: HttpClient) {}
        remove(id: number) { this.http.delete<void>(this.url + '/' + id); } «consumer http:DELETE /api/heroes/{}»
      }
    `,
  }));

test('topics', (t) =>
  checkContracts(t, {
    'bus.ts': `
      import { Kafka } from 'kafkajs';
      import { connect } from 'nats';
      import amqp from 'amqplib';
      import Redis from 'ioredis';
      const kafka = new Kafka({});
      kafka.producer().send({ topic: process.env.TOPIC ?? 'orders' }); «provider topic:orders»
      kafka.consumer({}).subscribe({ topics: ['paid', 'sent'] }); «consumer topic:paid» «consumer topic:sent»
      (await connect()).publish(process.env.SUBJECT); «provider topic:?»
      const channel = await (await amqp.connect('')).createChannel();
      channel.publish('logs', '', body); «provider topic:logs»
      const { queue } = await channel.assertQueue('');
      channel.bindQueue(queue, 'shop', 'order.made');
      function onOrder() {} «consumer topic:order.made»
      channel.consume(queue, onOrder);
      channel.consume('jobs', () => {}); «consumer topic:jobs»
      new Redis().subscribe('news', () => {}); «consumer topic:news»
      const cache = { publish(name: string) {} };
      cache.publish('news');
    `,
  }));

test('graphql in tagged templates', (t) =>
  checkContracts(t, {
    'client.ts': `
      import { gql } from '@apollo/client';
      export const query = gql\`
        \${fragment}
        query Cart($id: ID!) {
          mine: cart(id: $id) { items { name } } «consumer graphql:Query.cart»
          __typename
        }\`;
      const other = sql\`{ cart }\`;
    `,
    'server.ts': `
      export const typeDefs = \`#graphql
        type Mutation { pay: Boolean } «provider graphql:Mutation.pay»
      \`;
    `,
  }));

test('request, superagent and the $http of AngularJS', (t) =>
  checkContracts(t, {
    'calls.js': `
      const request = require('request');
      request('http://' + host + ':8080/products/' + id, () => {}); «consumer http:GET /products/{}»
      request.post({ uri: 'http://a/orders' }); «consumer http:POST /orders»
      require('superagent').put('/carts'); «consumer http:PUT /carts»
      shop.controller('cart', function ($http, $cache) {
        $http({ url: '/api/pay', method: 'POST' }); «consumer http:POST /api/pay»
        $cache.get('/x');
      });
    `,
  }));

test('an option that a caller leaves out has its default, whatever its type allows', (t) =>
  checkContracts(t, {
    'api.ts': `
      interface Options { url: string; method?: 'GET' | 'POST' | 'PUT' }
      const send = ({ url, method = 'GET' }: Options) => fetch(url, { method });
      send({ url: '/carts' }); «consumer http:GET /carts»
      send({ url: '/orders', method: 'POST' }); «consumer http:POST /orders»
    `,
  }));

test('a function that is declared with a type is still a handler or a plugin', (t) =>
  checkContracts(t, {
    'app.ts': `
      import Fastify, { type FastifyPluginAsync, type RouteHandler } from 'fastify';
      const traced = (handler) => (request) => handler(request);
      const list: RouteHandler = async () => {}; «provider http:GET /api/carts»
      const plugin: FastifyPluginAsync = async (server) => server.get('/carts', traced(list));
      Fastify().register(plugin, { prefix: '/api' });
    `,
  }));

test('addresses that are built in steps, and clients that are handed to callbacks', (t) =>
  checkContracts(t, {
    'calls.ts': `
      import amqp from 'amqplib';
      const { API = 'http://a/v1' } = process.env;
      fetch([API, 'users', id].join('/')); «consumer http:GET /v1/users/{}»
      function list() {
        let url = API;
        url += '/carts';
        fetch(url); «consumer http:GET /v1/carts»
      }
      amqp.connect('').then((link) => link.createChannel()).then((channel) => {
        channel.sendToQueue('jobs', body); «provider topic:jobs»
      });
    `,
  }));
