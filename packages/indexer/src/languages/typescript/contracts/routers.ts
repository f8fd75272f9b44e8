import {
  absent,
  argument,
  callbackParameter,
  firstOf,
  lowerVerbs,
  option,
  routerRule,
  via,
} from '../../../contracts/shapes/index.ts';

const verbs = `${lowerVerbs} all`;

const fastifyChains = `${verbs} route register addHook decorate withTypeProvider`;

export const fastify = routerRule({
  framework: 'fastify',
  from: [
    via('fastify', `fastify Fastify FastifyInstance ${fastifyChains}`),
    /^fastify\.FastifyPlugin\w*#0\.\w+$|^fastify-plugin$/,
  ],
  chains: fastifyChains,
  mounts: {
    register: { prefix: option(1, 'prefix'), child: callbackParameter(0) },
    // A plugin that `fastify-plugin` wraps takes no prefix.
    '()': { prefix: absent, child: callbackParameter(0) },
  },
  routes: {
    [verbs]: { handler: firstOf(argument(2), option(1, 'handler'), argument(1)) },
    route: {
      method: option(0, 'method'),
      path: option(0, 'url', 'path'),
      handler: option(0, 'handler'),
    },
  },
});

const honoChains = `${verbs} on use route onError notFound`;

export const hono = routerRule({
  framework: 'hono',
  from: via('hono @hono/zod-openapi', `Hono OpenAPIHono basePath ${honoChains}`),
  chains: honoChains,
  mounts: { basePath: {}, route: { child: argument(1) } },
  routes: { [verbs]: {}, on: { method: argument(0), path: argument(1) } },
});
