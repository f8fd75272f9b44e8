import {
  absent,
  argument,
  builderVerb,
  callbackParameter,
  chainOf,
  clientRule,
  earlier,
  lowerVerbs,
  matchersOf,
  methodsOf,
  methodThenUrl,
  namesIn,
  provides,
  routeIds,
  routerRule,
  verbIn,
  via,
  type Rule,
} from '../../../contracts/shapes/index.ts';

const methodRouters = namesIn(`${lowerVerbs} any`);

export const axum = routerRule({
  framework: 'axum',
  from: 'axum',
  chains: 'route nest merge layer route_layer with_state fallback nest_service route_service clone',
  mounts: { nest: { child: argument(1) }, merge: { prefix: absent, child: argument(0) } },
  routes: {
    // `route("/a", get(show).post(create))`
    route(call, routers) {
      const paths = routers.paths(call.receiver, call.argument(0));
      return chainOf(call.argument(1))
        .filter(({ isCall, name }) => isCall && methodRouters.includes(name))
        .map((each) => provides(routeIds([each.name], paths), each.argument(0)));
    },
  },
});

const actixCalls = routerRule({
  framework: 'actix',
  from: 'actix_web',
  chains: 'service route configure wrap wrap_fn app_data guard name to default_service',
  mounts: {
    'scope resource': { parent: absent },
    service: { prefix: absent, child: argument(0) },
    configure: { prefix: absent, child: callbackParameter(0) },
  },
  routes: {
    // `route("/a", web::get().to(show))`, or on a resource without the path.
    route(call, routers) {
      const route = chainOf(call.argument(-1)).find(({ name }) => name === 'to');
      if (!route) return undefined;
      const paths = routers.paths(call.receiver, call.argument(-2));
      const methods = methodsOf(earlier('method', argument(0))(route), builderVerb(route));
      return provides(routeIds(methods, paths), route.argument(0));
    },
    to: (call, routers) =>
      earlier('resource', argument(0))(call) &&
      provides(routeIds(methodsOf(undefined), routers.paths(call.receiver)), call.argument(0)),
  },
});

export const actix: Rule = {
  ...actixCalls,
  // A function with such an attribute is a service, and is mounted like a router.
  annotations: matchersOf(
    'actix_web',
    { [`${lowerVerbs} route`]: {} },
    (_, name) => (attribute, handler, routers) => {
      const methods = attribute.operands.filter((each) => each.name === 'method');
      const paths = routers.paths(attribute.to(handler.value), attribute.argument(0));
      return provides(routeIds(methodsOf(methods, verbIn(name)), paths));
    },
  ),
};

export const reqwest = clientRule({
  framework: 'reqwest',
  from: via(
    'reqwest reqwest_middleware',
    'blocking Client* builder build default* *timeout user_agent',
  ),
  requests: { [lowerVerbs]: {}, request: methodThenUrl },
});

export const awc = clientRule({
  framework: 'awc',
  from: via('awc', 'Client builder finish default *timeout'),
  requests: { [lowerVerbs]: {}, request: methodThenUrl },
});
