import { createGrpcRule, serviceIn } from '../../../contracts/grpc/grpc-rule.ts';
import { comesFrom, originsOf, type Value } from '../../../contracts/index.ts';
import { Op, ParameterFlag, unknown } from '../../../facts/expression.ts';

const context = /(^|[./])context\.\w+$/;
const contextOps = new Set([Op.Local, Op.Name, Op.Member, Op.Call]);
const stream = /_\w+Server$|\.\w*Stream(ing)?Server$/;
const wellKnownType = /protobuf\/(types\/known|ptypes)\//;
const message = /Req(uest)?$|(pb|protos?)[./]/;
const register = /^(?<path>.*)\.Register(?<service>[A-Z][^\W_]*)Server$/;

export const rule = createGrpcRule({
  client: /^(?<path>.*)\.(?:New(?=[A-Z]))?(?!NewClient)(?<service>[A-Z][^\W_]*)Client$/,
  rpcNames: (name, call) => (/^[A-Z]/.test(name) && mayTakeContext(call) ? [name] : []),
  // A client's methods all end in `opts ...grpc.CallOption`.
  fitsClient: ({ file, value }) =>
    file.opOf(value) === Op.Signature &&
    file.operandsOf(value).some((parameter) => file.flagsOf(parameter) & ParameterFlag.Rest),
  // Many libraries have a `NewFooClient`, so it must be given a connection, or a message of its package.
  isClientCall: (call, { service, path }) =>
    call.code
      .callsNamed(`New${service}Client`)
      .some((made) => comesFrom(made.argument(0), 'google.golang.org/grpc')) ||
    (comesFrom(call.argument(1), path) && comesFrom(call.argument(1), message)),
  server: /^(?<path>.*)\.(?:Unimplemented|Unsafe)(?<service>[A-Z][^\W_]*)Server$/,
  isHandler({ name, parameters, result }, { path }) {
    const [first, second, ...others] = parameters.map(({ subject }) => subject);
    if (!/^[A-Z]/.test(name) || others.length > 0) return false;
    const messages = [second, result.operands[0]].filter((each) => each !== undefined);
    const isUnary =
      messages.length === 2 &&
      comesFrom(first, context) &&
      (comesFrom(messages, path) || messages.every((each) => comesFrom(each, wellKnownType)));
    return isUnary || comesFrom(second ?? first, stream);
  },
  registered(call) {
    const isRegistration = call.name.startsWith('Register') && call.arguments.length === 2;
    const [ref] = isRegistration ? serviceIn(originsOf(call.callee), register) : [];
    return ref && { ref, handlers: call.argument(1) };
  },
});

/** Every RPC takes a context first, which rules out most calls before anything is resolved. */
function mayTakeContext({ file, row }: Value): boolean {
  const [first = unknown] = file.operandsOf(row);
  return contextOps.has(file.opOf(first));
}
