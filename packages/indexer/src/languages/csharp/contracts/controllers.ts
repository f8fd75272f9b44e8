import { anyMethod } from '@gortex/core-graph';
import {
  annotationsOn,
  combineTexts,
  inheritedAnnotations,
  namesIn,
  provides,
  routeIds,
  spelledVerbs,
  textsOf,
  verbIn,
  type Code,
  type Rule,
  type Value,
} from '../../../contracts/shapes/index.ts';
import type { Definition } from '../../../resolver/definition.ts';

const from = /\.(Http[A-Z][a-z]+|Route)Attribute$/;
const verbs = spelledVerbs('Http*');

export const rule: Rule = {
  framework: 'aspnet',
  annotations: [
    {
      from,
      names: namesIn(`${verbs} Route`),
      read(attribute, action) {
        const { code, name } = attribute;
        if (action.kind !== 'method') return undefined;
        const own = templatesOf(attribute);
        // A verb without a template takes those of the method's routes, and so stands for them.
        const isShared = annotationsOn(action, code, from, verbs).some(
          (verb) => templatesOf(verb).length === 0,
        );
        if (name === 'Route' && isShared) return undefined;
        const templates = own.length > 0 ? own : routesOf(action, code);
        const prefixes = inheritedAnnotations(action.parent!, code, from, 'Route').flatMap(
          templatesOf,
        );
        // Without any template it is routed by convention, which only the running program knows.
        if (templates.length + prefixes.length === 0) return undefined;
        const paths = combineTexts([orEmpty(prefixes), orEmpty(templates)], ([prefix, template]) =>
          withTokens(/^~?\//.test(template!) ? template! : `${prefix}/${template}`, action),
        );
        return provides(routeIds([verbIn(name) ?? anyMethod], paths));
      },
    },
  ],
};

function templatesOf(attribute: Value): string[] {
  return textsOf(attribute.argument(0, 'template'));
}

function routesOf(definition: Definition, code: Code): string[] {
  return annotationsOn(definition, code, from, 'Route').flatMap(templatesOf);
}

function orEmpty(texts: readonly string[]): readonly string[] {
  return texts.length > 0 ? texts : [''];
}

/** ASP.NET ignores case, and clients write these names in lower case. */
function withTokens(template: string, { name, parent }: Definition): string {
  return template
    .replace(/^~/, '')
    .replace(/\[controller\]/gi, parent!.name.replace(/Controller$/, '').toLowerCase())
    .replace(/\[action\]/gi, name.replace(/Async$/, '').toLowerCase());
}
