import test from 'ava';
import { checkContracts } from './testing/check-contracts.ts';

test('OpenAPI documents declare routes under their base path', (t) =>
  checkContracts(t, {
    'api/shop.yaml': `
      openapi: 3.1.0
      servers:
        - url: https://{host}/{version}
          variables: { version: { default: v2 } }
      paths:
        /pets/{id}:
          parameters: []
          get: {} «declaration http:GET /v2/pets/{}»
    `,
    'swagger.json': `{ "swagger": "2.0", "basePath": "/api", "paths": {
      "/users": { "post": {} } } } «declaration http:POST /api/users»`,
    'broken.yml': 'openapi: 3.0.0\npaths: [}',
    'other.yaml': 'docs:\n  swagger: 2.0\npaths:\n  /a:\n    get: {}',
  }));

test('GraphQL files provide the fields of root types, and consume those they select', (t) =>
  checkContracts(t, {
    'schema.graphqls': `
      schema { query: Root }
      type Root {
        "type Mutation { fake: Int }"
        cart(id: ID!): Cart «provider graphql:Query.cart»
      }
      type Cart { total: Int }
      extend type Mutation { pay: Cart } «provider graphql:Mutation.pay»
    `,
    'pay.gql': 'mutation { ... on Mutation { pay { total } } } «consumer graphql:Mutation.pay»',
    'broken.graphql': 'query {',
  }));
