import { comesFrom, consumes, itself, propertyOf, requestIds } from '../../../contracts/index.ts';
import { sourcesOf, textsOf, type Rule, type Value } from '../../../contracts/index.ts';

const fetchFunction =
  /^((window|globalThis|self|undici)\.)?fetch$|^(node|cross|isomorphic)-(un)?fetch(\.fetch)?$/;

export const rule: Rule = {
  framework: 'fetch',
  calls: [
    {
      from: fetchFunction,
      names: ['fetch', itself],
      read(call) {
        const request = sourcesOf(call.argument(0)).find(isRequest) ?? call;
        const methods = textsOf(propertyOf(call.argument(1) ?? request.argument(1), 'method'));
        const urls = textsOf(request.argument(0));
        return consumes(requestIds(methods.length > 0 ? methods : ['GET'], urls));
      },
    },
  ],
};

function isRequest(source: Value): boolean {
  return source.isCall && comesFrom(source.callee, /^Request$/);
}
