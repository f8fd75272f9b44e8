import { createGrpcRule } from '../../../contracts/grpc/grpc-rule.ts';
import { comesFrom } from '../../../contracts/index.ts';

const channel = /\b(GrpcChannel|CallInvoker|ChannelBase|Grpc\.Core\.Channel)\b/;

export const rule = createGrpcRule({
  client: /^(?:(?<path>.*)\.)?(?<service>\w+)\.\k<service>Client(?:\.WithHost)?$/,
  rpcNames: (name) => (name === 'WithHost' ? [] : [name, name.replace(/Async$/, '')]),
  // `Http.HttpClient` has the same shape, so the client must be given a channel, or be registered.
  isClientCall({ code }, { service }) {
    const client = new RegExp(`\\.${service}Client$`);
    return (
      code.callsNamed('AddGrpcClient').some(({ callee }) => comesFrom(callee.operands, client)) ||
      [`${service}Client`, 'new']
        .flatMap((name) => code.callsNamed(name))
        .some((made) => comesFrom(made, client) && comesFrom(made.argument(0), channel))
    );
  },
  server: /^(?:(?<path>.*)\.)?(?<service>\w+)\.\k<service>Base$/,
  isHandler: ({ parameters, signature }) =>
    /\boverride\b/.test(signature) && comesFrom(parameters.at(-1)?.subject, /\bServerCallContext$/),
});
