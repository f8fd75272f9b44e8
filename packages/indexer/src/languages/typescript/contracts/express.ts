import { comesFrom, httpMethods, provides, routeIds, textsOf } from '../../../contracts/index.ts';
import type { Rule } from '../../../contracts/index.ts';

const verbs = [...httpMethods, 'all'];
/** An application or a router, and not the request or the response that it hands to a handler. */
const router = /^express(-serve-static-core)?(\.(I?Router|Express|Application))?(\.\w+)+$/;
const exchange = /\.(Request|Response)\./;

export const rule: Rule = {
  framework: 'express',
  chains: ['use', ...verbs],
  mounts: [
    {
      from: router,
      names: ['use'],
      read({ receiver, arguments: [first, ...others] }) {
        const hasPrefix = others.length > 0 && textsOf(first).some((text) => text.includes('/'));
        return hasPrefix
          ? { parent: receiver, prefix: first, child: others }
          : { parent: receiver, child: first && [first, ...others] };
      },
    },
    {
      from: router,
      names: ['route'],
      read: (call) => ({ parent: call.receiver, prefix: call.argument(0), child: call }),
    },
  ],
  calls: [
    {
      from: router,
      names: verbs,
      read(call, routers) {
        const isOnRoute = comesFrom(call.callee, /\.route\./);
        // With one argument, `app.get` reads a setting.
        if (comesFrom(call.callee, exchange) || (!isOnRoute && !call.argument(1))) return undefined;
        const paths = routers.paths(call.receiver, isOnRoute ? undefined : call.argument(0));
        return provides(routeIds([call.name], paths), call.argument(-1));
      },
    },
  ],
};
