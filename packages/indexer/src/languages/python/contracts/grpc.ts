import { createGrpcRule, serviceIn } from '../../../contracts/grpc/grpc-rule.ts';
import { originsOf } from '../../../contracts/index.ts';

const register = /^(?<path>.*)\.add_(?<service>\w+)Servicer_to_server$/;

export const rule = createGrpcRule({
  client: /^(?<path>.*_(?:pb2|grpc))\.(?<service>\w+)Stub$/,
  rpcNames: (name) => (name.startsWith('_') ? [] : [name]),
  server: /^(?<path>.*_(?:pb2|grpc))\.(?<service>\w+)(?:Servicer|Base)$/,
  isHandler: ({ name, parameters: [, context, ...others] }) =>
    /^[^_]/.test(name) && others.length === 0 && /^_|context|ctx/.test(context?.name ?? ''),
  registered(call) {
    const [ref] = call.name.startsWith('add_') ? serviceIn(originsOf(call.callee), register) : [];
    return ref && { ref, handlers: call.argument(0, 'servicer') };
  },
});
