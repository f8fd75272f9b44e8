import {
  callsAround,
  chosenActions,
  earlierCall,
  filterActions,
  joinPaths,
  laterCalls,
  lowerVerbs,
  matchersOf,
  memberPath,
  methodsOf,
  optionalTexts,
  propertyOf,
  provides,
  resourceRoutes,
  routeIds,
  textsOf,
  verbIn,
  via,
  type Actions,
  type Findings,
  type Rule,
  type Value,
} from '../../../contracts/shapes/index.ts';
import { callableOf, controllerOf } from './handlers.ts';

const from = via(
  'Route Illuminate.Support.Facades.Route Illuminate.Routing.Router',
  'prefix middleware withoutMiddleware name as namespace domain controller where* scopeBindings',
);

const actions: Actions = {
  index: ['GET', ''],
  create: ['GET', 'create'],
  store: ['POST', ''],
  show: ['GET', memberPath],
  edit: ['GET', `${memberPath}/edit`],
  update: ['PUT PATCH', memberPath],
  destroy: ['DELETE', memberPath],
};

const apiActions = filterActions(actions, (name) => name !== 'create' && name !== 'edit');

export const rule: Rule = {
  framework: 'laravel',
  calls: matchersOf(
    from,
    {
      [`${lowerVerbs} any`]: (call: Value) =>
        route(call, methodsOf(undefined, verbIn(call.name)), 0),
      match: (call: Value) => route(call, methodsOf(call.argument(0)), 1),
      resource: (call: Value) => resource(call, actions),
      apiResource: (call: Value) => resource(call, apiActions),
    },
    (read) => read,
  ),
};

function route(call: Value, methods: readonly string[], pathIndex: number): Findings {
  const target = call.argument(pathIndex + 1);
  const controller = controllerOf(groupSettings(call, 'controller').at(-1));
  const paths = joinPaths(prefixesOf(call), textsOf(call.argument(pathIndex)));
  return target && provides(routeIds(methods, paths), callableOf(target, controller));
}

function resource(call: Value, all: Actions): Findings {
  const limit = (name: string) =>
    laterCalls(call, name)[0]?.arguments ?? propertyOf(call.argument(2), name);
  // `photos.comments` is nested.
  const names = textsOf(call.argument(0)).map((name) => name.replaceAll('.', `/${memberPath}/`));
  const chosen = chosenActions(all, limit('only'), limit('except'));
  return resourceRoutes(chosen, joinPaths(prefixesOf(call), names), controllerOf(call.argument(1)));
}

/** The framework puts the routes of this file under `/api`. */
function prefixesOf(call: Value): string[] {
  const ofFile = /(^|\/)routes\/api\.php$/.test(call.file.path) ? 'api' : '';
  return joinPaths([ofFile], ...groupSettings(call, 'prefix').map(optionalTexts));
}

/** What the groups around a route, and its own chain, set under a name, outermost first. */
function groupSettings(call: Value, name: string): Value[] {
  const groups = callsAround(call, call.code.callsNamed('group'));
  return [...groups, call].flatMap((each) => [
    ...(earlierCall(each.receiver, name)?.arguments ?? []),
    ...(each === call ? [] : propertyOf(each.argument(0), name)),
  ]);
}
