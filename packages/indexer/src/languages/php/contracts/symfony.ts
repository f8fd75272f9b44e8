import {
  annotationsOn,
  argument,
  controllerRule,
  keyword,
  optionalTexts,
} from '../../../contracts/shapes/index.ts';

const from = 'Symfony.Component.Routing';
const path = argument(0, 'path');

export const rule = controllerRule({
  framework: 'symfony',
  from,
  routes: { Route: { path, method: keyword('methods') } },
  owner(type, code) {
    const [route] = annotationsOn(type, code, from, 'Route');
    return { isClient: false, prefixes: optionalTexts(route && path(route)) };
  },
});
