import { createGrpcRule, serviceIn } from '../../../contracts/grpc/grpc-rule.ts';
import { comesFrom, originsOf } from '../../../contracts/index.ts';

const library = ['@grpc/grpc-js', 'grpc'];
/** With proto-loader, what follows the loader is the service's full name. */
const loaded = String.raw`(?:@grpc/grpc-js|grpc)\.(?:loadPackageDefinition|load)\.(?:(?<package>.*)\.)?(?<service>[A-Z]\w*)`;
const clientMethod = /^(close|getChannel|waitForReady|make\w+Request|then|on)$/;
const loadedClient = new RegExp(`^${loaded}$`);
const loadedService = new RegExp(String.raw`^${loaded}\.service$`);
const staticClient = /^(?<path>.*)\.(?<service>[A-Z]\w*?)(?:Promise)?Client$/;
const staticService = /^(?<path>.*)\.(?<service>[A-Z]\w*)(?:Service|Client\.service)$/;

export const rule = createGrpcRule({
  client: [loadedClient, staticClient],
  rpcNames: (name) => (clientMethod.test(name) ? [] : [name]),
  isClientCall: ({ code }, { service, path, protoPackage }) =>
    protoPackage !== undefined ||
    /_grpc(_web)?_pb(\.js)?$/.test(path) ||
    code.callsNamed(`${service}Client`).some((made) => comesFrom(made.argument(1), library)),
  isHandler: ({ parameters: [call] }) =>
    call?.name.replace('_', '') === 'call' || comesFrom(call?.subject, library),
  registered(call) {
    const definition = call.name === 'addService' ? call.argument(0) : undefined;
    if (!definition || !comesFrom(call.callee, library)) return undefined;
    const [ref] = serviceIn(originsOf(definition), [loadedService, staticService]);
    return ref && { ref, handlers: call.argument(1) };
  },
});
