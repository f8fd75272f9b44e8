import {
  annotationsOn,
  argument,
  argumentOrOption,
  callsFrom,
  controllerRule,
  joinPaths,
  optionalTexts,
  spelledVerbs,
  type Code,
  type Value,
} from '../../../contracts/shapes/index.ts';

const from = '@nestjs/common';
const controllerPath = argumentOrOption(0, 'path');

export const rule = controllerRule({
  framework: 'nestjs',
  from,
  routes: { [`${spelledVerbs()} All`]: { path: argument(0) } },
  owner(type, code) {
    const [controller] = annotationsOn(type, code, from, 'Controller');
    const own = optionalTexts(controller && controllerPath(controller));
    const global = optionalTexts(globalPrefix(type.file.path, code));
    return { isClient: false, prefixes: joinPaths(global, own) };
  },
});

/** A repo may hold several applications, each started from a folder above its controllers. */
function globalPrefix(path: string, code: Code): Value | undefined {
  return callsFrom(code, /^@nestjs\//, 'setGlobalPrefix')
    .filter(({ file }) => path.startsWith(file.path.replace(/[^/]*$/, '')))
    .sort((a, b) => b.file.path.length - a.file.path.length)[0]
    ?.argument(0);
}
