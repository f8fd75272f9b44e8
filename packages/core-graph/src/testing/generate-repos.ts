import type { FileSpec, RepoSpec, SymbolSpec } from './repo-spec.ts';

// Few names, so that repos clash and a trail's last name says little about its target.
const functions = ['load', 'save', 'makeClient', 'parseUser'];
const classes = ['Client', 'UserCache'];
const methods = ['find', 'save'];
const aliases = ['default', 'fetch', 'Api'];

/** Numbers that depend on the seed alone. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  below(bound: number): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  several<Item>(most: number, make: () => Item): Item[] {
    return Array.from({ length: this.below(most + 1) }, make);
  }
}

/**
 * Repos that call, re-export, extend and return each other's symbols in every direction, cycles
 * included. Some trails lead nowhere, and now and then two repos claim one package.
 */
export function generateRepos(dice: Dice, count: number): RepoSpec[] {
  const packages = Array.from({ length: count }, (_, index) => `npm:package${index}`);
  return packages.map((own, index) => {
    const foreign = [dice.pick(packages), dice.pick(packages), 'npm:outside'].filter(
      (name) => name !== own,
    );
    const entry = index > 3 && dice.below(4) === 0 ? dice.pick(packages) : own;
    return {
      name: `repo${index}`,
      workspace: `team${index % 2}`,
      files: { 'src/main.ts': withContracts(generateFile(dice, entry, foreign), index) },
    };
  });
}

/** Has dice of its own, so that the contracts do not change the rest of what a seed gives. */
function withContracts(file: FileSpec, repo: number): FileSpec {
  const dice = new Dice(JSON.stringify(file).length);
  const contracts = () => [
    `provider http:GET /repo${repo}/{}`,
    `consumer http:GET /repo${dice.below(4)}/7`,
    `${dice.pick(['provider', 'consumer'])} topic:news${dice.below(3)}`,
    `${dice.pick(['provider', 'consumer'])} grpc:Cart/Add${dice.below(3)} from shop`,
    `declaration grpc:shop.Cart/Add${dice.below(3)}`,
  ];
  const symbols = Object.entries(file.symbols ?? {}).map(([name, symbol]) => [
    name,
    { ...symbol, contracts: name === '' ? [] : dice.several(1, () => dice.pick(contracts())) },
  ]);
  return { ...file, symbols: Object.fromEntries(symbols) as Record<string, SymbolSpec> };
}

function generateFile(dice: Dice, entry: string, foreign: readonly string[]): FileSpec {
  const members = classes.flatMap((owner) => methods.map((name) => `${owner}.${name}`));
  const trail = (...steps: string[]) => [dice.pick(foreign), ...steps].join(' ');
  const exported = () => dice.pick([...functions, ...classes, ...aliases]);
  const type = () => dice.pick([dice.pick(classes), trail(dice.pick([...classes, 'Api']))]);
  const callee = () =>
    dice.pick([
      dice.pick([...functions, ...classes, ...members]),
      trail(exported()),
      trail(exported(), '()', dice.pick(methods)),
      dice.below(3) === 0
        ? `?${dice.pick(methods)}`
        : trail(exported(), '()', 'find', '()', 'save'),
    ]);
  const body = (): SymbolSpec => ({
    call: dice.several(3, callee),
    reference: dice.several(1, callee),
    result: type(),
  });

  const symbols: Record<string, SymbolSpec> = {
    '': {
      members: Object.fromEntries(
        aliases.map((alias) => [
          alias,
          dice.pick([dice.pick([...functions, ...classes]), trail(exported())]),
        ]),
      ),
      fallback: dice.several(2, () => trail()),
    },
  };
  for (const name of functions) symbols[name] = body();
  for (const owner of classes) {
    const supertypes = dice.several(1, () => trail(dice.pick(classes)));
    symbols[owner] = { extends: supertypes, fallback: supertypes };
    symbols[`${owner}.constructor`] = { kind: 'constructor', call: dice.several(1, callee) };
    for (const name of methods)
      symbols[`${owner}.${name}`] = {
        ...body(),
        overrides: supertypes.map((base) => `${base} ${name}`),
      };
  }
  return { entry, symbols };
}
