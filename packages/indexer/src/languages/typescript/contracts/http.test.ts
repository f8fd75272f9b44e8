import test from 'ava';
import { checkContracts } from '../../../contracts/testing/check-contracts.ts';

test('express routes get the prefixes that their routers are mounted at', async (t) => {
  await checkContracts(t, {
    'app.ts': `
      import express, { type Express } from 'express';
      import users from './users';
      import { addAdmin, makeOrders } from './orders';
      const prefix: string = process.env.PREFIX ?? '/api';
      const app: Express = express();
      const api = express.Router();
      app.use(express.json()).use(prefix + '/v1', api);
      api.use('/users', users);
      api.use(makeOrders());
      addAdmin(api);
      app.get('/health', (request, response) => response.get('etag')); «provider http:GET /health»
      app.get(process.env.PROBE, () => {}); «provider http:?»
      app.get('port');
      new Map().get('/other', () => {});
    `,
    'users.ts': `
      import { Router } from 'express';
      const router = Router();
      function show() {} «provider http:GET /api/v1/users/{}»
      function update() {} «provider http:PUT /api/v1/users/{}/name»
      const guarded = (handler) => (request, response) => handler(request, response);
      router.get('/:id', show);
      router.route('/:id(\\\\d+)/name').put(guarded(update)).delete(() => {}); «provider http:DELETE /api/v1/users/{}/name»
      export default router;
    `,
    'orders.ts': `
      import { Router } from 'express';
      class Orders {
        list() {} «provider http:ANY /api/v1/orders» «provider http:ANY /api/v1/purchases»
      }
      export function makeOrders(): Router {
        const orders = new Orders();
        return Router().all(['/orders', '/purchases/'], orders.list.bind(orders));
      }
      export function addAdmin(router) {
        router.post('/admin', () => {}); «provider http:POST /api/v1/admin»
      }
    `,
    'app.test.ts': `
      import express from 'express';
      express().get('/mock', () => {});
    `,
  });
});

test('express routers are followed through CommonJS', async (t) => {
  await checkContracts(t, {
    'app.js': `
      const app = require('express')();
      app.use('/a', require('./a'));
      const { router } = require('./b');
      app.use('/b', router);
      require('./c')(app);
    `,
    'a.js': `
      const router = require('express').Router();
      router.get('/', () => {}); «provider http:GET /a»
      module.exports = router;
    `,
    'b.js': `
      const express = require('express');
      const router = express.Router();
      router.get('/x', () => {}); «provider http:GET /b/x»
      router.use('/again', router);
      module.exports = { router };
    `,
    'c.js': `
      module.exports = function (app) {
        app.post('/c', () => {}); «provider http:POST /c»
      };
    `,
  });
});

test('fetch folds its address from constants, fields and templates', async (t) => {
  await checkContracts(t, {
    'config.ts': `
      export const config = { users: { url: process.env.USERS_URL || 'http://users:8080/api' } };
      export enum Path { Orders = '/orders' }
    `,
    'client.ts': `
      import { config, Path } from './config';
      export class Client {
        private readonly base: string;
        constructor(base: string) { this.base = base; }
        user(id: string) {
          return fetch(\`\${this.base}/users/\${id}?full=1\`); «consumer http:GET /api/users/{}»
        }
        order(host: string, query: string) {
          const url: string = host + Path.Orders + query;
          return fetch(url, { method: 'post' }); «consumer http:POST /orders»
        }
      }
      new Client(config.users.url).user('me');
      fetch(new Request(new URL('/carts', location.href), { method: 'PUT' })); «consumer http:PUT /carts»
      fetch(location.href); «consumer http:?»
    `,
    'shadow.ts': `
      function fetch(url: string) {}
      fetch('/not-a-request');
    `,
  });
});

test('the callers of a wrapper are the consumers', async (t) => {
  await checkContracts(t, {
    'api.js': `
      import send from 'node-fetch';
      function request(method, path) {
        return send(\`\${process.env.HOST}/api\${path}\`, { method });
      }
      const get = (path) => request('GET', path);
      request('DELETE', '/carts/' + cart.id); «consumer http:DELETE /api/carts/{}»
      get('/carts'); «consumer http:GET /api/carts»
      get('/orders'); «consumer http:GET /api/orders»
      export function forever(path) {
        return fetch(path).then(() => forever(path + path)); «consumer http:?»
      }
    `,
  });
});

test('an imported instance of axios is called directly, with a path from a frozen object', (t) =>
  checkContracts(t, {
    'api.ts': `
      import axios from 'axios';
      export const api = axios.create({ baseURL: '/v1' });
      export const paths = Object.freeze({ users: '/users' });
    `,
    'users.ts': `
      import { isAxiosError } from 'axios';
      import { api, api as send, paths } from './api';
      api({ url: paths.users, method: 'post' }); «consumer http:POST /v1/users»
      send('/teams').catch((error) => isAxiosError(error)); «consumer http:GET /v1/teams»
    `,
  }));

test("Node's own clients", (t) =>
  checkContracts(t, {
    'a.ts': `
      import https from 'node:https';
      import { get } from 'http';
      import { request } from 'undici';
      get('http://users/a'); «consumer http:GET /a»
      https.request({ host: 'users', path: '/b', method: 'PUT' }); «consumer http:PUT /b»
      request('http://users/c', { method: 'POST' }); «consumer http:POST /c»
    `,
  }));
