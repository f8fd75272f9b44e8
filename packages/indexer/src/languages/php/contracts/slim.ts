import {
  absent,
  callbackParameter,
  callsAround,
  joinPaths,
  lowerVerbs,
  methodsOf,
  optionalTexts,
  provides,
  routeIds,
  routerRule,
  verbIn,
  via,
  type Findings,
  type Value,
} from '../../../contracts/shapes/index.ts';
import { callableOf } from './handlers.ts';

export const rule = routerRule({
  framework: 'slim',
  from: via(
    'Slim DI.Bridge.Slim',
    'App Slim Factory AppFactory Bridge create* Routing Interfaces RouteCollectorProxy*',
  ),
  // Prefixes go by where a route is written, since version 3 adds a group's routes to the application.
  mounts: { group: { prefix: absent, child: callbackParameter(1) } },
  routes: {
    [`${lowerVerbs} any`]: (call) => route(call, methodsOf(undefined, verbIn(call.name))),
    map: (call) => route(call, methodsOf(call.argument(0))),
  },
});

function route(call: Value, methods: readonly string[]): Findings {
  const pattern = call.argument(-2);
  if (!pattern) return undefined;
  const groups = callsAround(call, call.code.callsNamed('group'));
  const parts = [...groups.map((group) => group.argument(0)), pattern];
  const paths = joinPaths(...parts.map(optionalTexts)).flatMap(withOptionalParts);
  return provides(routeIds(methods, paths), callableOf(call.argument(-1)));
}

/** `/news[/{year}]` is two routes. Brackets inside braces belong to a parameter's pattern. */
function withOptionalParts(pattern: string): string[] {
  const parts = pattern
    .replace(/\{[^}]*\}/g, '{}')
    .replaceAll(']', '')
    .split('[');
  return parts.map((_, index) => parts.slice(0, index + 1).join(''));
}
