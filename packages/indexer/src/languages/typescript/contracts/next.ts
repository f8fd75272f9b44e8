import { anyMethod } from '@gortex/core-graph';
import {
  handlerOf,
  namesIn,
  provides,
  routeIds,
  upperVerbs,
  type Code,
  type Finding,
  type Rule,
} from '../../../contracts/shapes/index.ts';
import type { SourceFile } from '../../../resolver/source-file.ts';

const appRoute = /(?:^|\/)app\/((?:.*\/)?)route\.[jt]sx?$/;
const pagesRoute = /(?:^|\/)pages\/(api(?:\/.*?)??)(?:\/index)?\.[jt]sx?$/;
/** Route groups such as `(shop)`, and slots, are folders that are no part of the address. */
const silentFolder = /(?<=^|\/)(\([^/]*\)|@[^/]*)\//g;

export const rule: Rule = {
  framework: 'next',
  scan: (code) => code.files.flatMap((file) => routesIn(file, code)),
};

function routesIn(file: SourceFile, code: Code): Finding[] {
  const route = (name: string, method: string, path: string) =>
    (file.root.module.declared(name) ?? []).slice(0, 1).map((exported) => {
      const handler =
        exported.kind === 'alias' ? handlerOf(code.value(file, exported.value)) : exported;
      return provides(routeIds([method], [path]), handler ?? exported);
    });
  const folder = appRoute.exec(file.path)?.[1]?.replace(silentFolder, '');
  if (folder !== undefined) return namesIn(upperVerbs).flatMap((verb) => route(verb, verb, folder));
  const page = pagesRoute.exec(file.path)?.[1];
  return page === undefined ? [] : route('default', anyMethod, page);
}
