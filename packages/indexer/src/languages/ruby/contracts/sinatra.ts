import {
  callsAround,
  inheritedOrigins,
  joinPaths,
  lowerVerbs,
  optionalTexts,
  provides,
  routeIds,
  type Rule,
  type Value,
} from '../../../contracts/shapes/index.ts';
import { bareCalls, hasBlock, positional } from './blocks.ts';

export const rule: Rule = {
  framework: 'sinatra',
  *scan(code) {
    for (const calls of bareCalls(code, `${lowerVerbs} namespace`).values()) {
      const namespaces = calls.filter(({ name }) => name === 'namespace');
      for (const call of calls) {
        if (call.name === 'namespace' || !hasBlock(call) || !isInApplication(call)) continue;
        const parts = [...callsAround(call, namespaces), call];
        const paths = joinPaths(...parts.map((each) => optionalTexts(positional(each)[0])));
        yield { ...provides(routeIds([call.name], paths)), site: call };
      }
    }
  },
};

/** The classic style puts routes at the top of any file, and the modular style in a subclass. */
function isInApplication(call: Value): boolean {
  const holder = call.file.sourceOf(call.spelling);
  if (holder.isType)
    return inheritedOrigins(holder, call).some((each) => each.startsWith('Sinatra.'));
  return holder === call.file.root && !/(^|\/)config\/routes\b/.test(call.file.path);
}
