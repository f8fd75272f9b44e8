import {
  absent,
  argument,
  keyword,
  lowerVerbs,
  methodsOf,
  routerRule,
  via,
  type RouteRow,
} from '../../../contracts/shapes/index.ts';
import { viewOf, viewRoutes } from './views.ts';

const path = argument(0, 'rule', 'path');
const withMethods: RouteRow = { path, method: keyword('methods'), otherwise: 'GET' };

export const flask = routerRule({
  framework: 'flask',
  from: via('flask flask_restful quart', 'Flask Quart Blueprint Api app blueprints'),
  mounts: {
    Blueprint: { parent: absent, prefix: keyword('url_prefix') },
    Api: { parent: argument(0, 'app'), prefix: keyword('prefix') },
    register_blueprint(call) {
      const prefix = call.keyword('url_prefix');
      const child = call.argument(0, 'blueprint');
      return { parent: call.receiver, prefix, child, replacesOwn: prefix !== undefined };
    },
  },
  decorators: { [lowerVerbs]: { path }, route: withMethods },
  routes: {
    add_url_rule(call, routers) {
      const view = call.argument(2, 'view_func');
      const methods = methodsOf(call.keyword('methods'), 'GET');
      return (
        view &&
        viewRoutes(viewOf(view), methods, routers.paths(call.receiver, path(call)), call.code)
      );
    },
    add_resource: ({ code, receiver, arguments: [resource, ...paths] }, routers) =>
      viewRoutes(viewOf(resource), ['GET'], routers.paths(receiver, paths), code),
  },
});

export const fastapi = routerRule({
  framework: 'fastapi',
  from: via('fastapi', 'FastAPI APIRouter routing applications router'),
  mounts: {
    APIRouter: { parent: absent, prefix: keyword('prefix') },
    include_router: { prefix: keyword('prefix'), child: argument(0, 'router') },
    mount: { prefix: path, child: argument(1, 'app') },
  },
  decorators: { [lowerVerbs]: { path }, api_route: withMethods },
  routes: { add_api_route: { ...withMethods, handler: argument(1, 'endpoint') } },
});
