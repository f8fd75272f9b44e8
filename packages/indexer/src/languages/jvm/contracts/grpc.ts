import { createGrpcRule } from '../../../contracts/grpc/grpc-rule.ts';
import { comesFrom } from '../../../contracts/index.ts';

const outerClass = String.raw`^(?:(?<path>.*)\.)?(?:Reactor|Rx3?|Mutiny)?(?<service>[A-Z]\w*)Grpc(?:Kt)?`;
const stubMethod =
  /^(with[A-Z]\w*|getChannel|getCallOptions|build|toString|equals|hashCode|let|also|apply|run)$/;

export const rule = createGrpcRule({
  client: new RegExp(String.raw`${outerClass}\.\w*Stub(?:\.with[A-Z]\w*)*$`),
  rpcNames: (name) => (stubMethod.test(name) ? [] : [name]),
  server: new RegExp(String.raw`${outerClass}\.(?:\w+ImplBase|AsyncService)$`),
  // A coroutine has no observer to be told by.
  isHandler: ({ parameters, signature }) =>
    comesFrom(parameters.at(-1)?.subject, /\bStreamObserver$/) || /\boverride\b/.test(signature),
});
