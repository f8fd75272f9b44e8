import { sql } from 'kysely';
import type { Kysely, RawBuilder } from 'kysely';
import { siteKinds } from '../vocabulary.ts';
import { keysPerFile } from './index-rows.ts';
import { argument, defineQuery } from './query.ts';
import { linkKinds, type Tables } from './schema.ts';

const number = argument<number>();
const text = argument<string>();
const qualifiedName = sql<string>`coalesce(qualifiedName, name)`;
// SQLite plans a statement again on every run if its limit is a bare parameter.
const rowLimit = sql<number>`${number} + 0`;
const firstKey = sql<number>`files.id * ${sql.lit(keysPerFile)}`;
const kindInMask = sql<boolean>`(1 << kind) & ${number}`;

const symbolColumns = [
  'symbols.key',
  'symbols.parent',
  'name',
  'kind',
  'line',
  'column',
  'startLine',
  'endLine',
  'exported',
  qualifiedName.as('qualifiedName'),
] as const;

function selectSymbols(tables: Kysely<Tables>) {
  return tables.selectFrom('symbols').select(symbolColumns);
}

export const summary = defineQuery((tables) =>
  tables.selectFrom('summary').select(['generation', 'fileCount', 'symbolCount']),
);

export const packages = defineQuery((tables) =>
  tables.selectFrom('packages').selectAll().orderBy('name'),
);

export const contracts = defineQuery((tables) => tables.selectFrom('contracts').selectAll());

export const contractUses = defineQuery((tables) =>
  tables
    .selectFrom('contracts')
    .select(['contract as id', 'role', sql<number>`count(*)`.as('count')])
    .groupBy(['contract', 'role'])
    .orderBy('contract')
    .orderBy('role'),
);

export const skipped = defineQuery((tables) =>
  tables.selectFrom('skipped').selectAll().orderBy('path'),
);

export const files = defineQuery((tables) =>
  tables.selectFrom('files').selectAll().orderBy('path'),
);

export const paths = defineQuery((tables) => tables.selectFrom('files').select('path'));

export const fileById = defineQuery((tables) =>
  tables.selectFrom('files').selectAll().where('id', '=', number),
);

export const fileByPath = defineQuery((tables) =>
  tables.selectFrom('files').selectAll().where('path', '=', text),
);

export const filesEndingIn = defineQuery((tables) =>
  tables
    .selectFrom('files')
    .select('id')
    .where(sql`substr(path, -length(${text}))`, '=', text),
);

export const filesWithProblems = defineQuery((tables) =>
  tables.selectFrom('files').selectAll().where('problem', 'is not', null),
);

export const symbolByKey = defineQuery((tables) => selectSymbols(tables).where('key', '=', number));

export const symbolsByName = defineQuery((tables) =>
  selectSymbols(tables).where('name', '=', text),
);

export const members = defineQuery((tables) =>
  selectSymbols(tables).where('name', '=', text).where('parent', '=', number).orderBy('key'),
);

function selectSymbolRange(tables: Kysely<Tables>) {
  return selectSymbols(tables).where('key', '>=', number).where('key', '<', number).orderBy('key');
}

export const symbolByQualifiedName = defineQuery((tables) =>
  selectSymbolRange(tables).where(qualifiedName, '=', text).limit(sql.lit(1)),
);

export const symbolsOverlapping = defineQuery((tables) =>
  selectSymbolRange(tables).where('endLine', '>=', number).where('startLine', '<=', number),
);

export const membersOfKind = defineQuery((tables) =>
  selectSymbolRange(tables).where('parent', '=', number).where('kind', '=', number),
);

/** A JSON array of keys as a table, which is then the outer loop and sets the order of the rows. */
function selectFromKeys(tables: Kysely<Tables>) {
  return tables.selectFrom(sql<{ value: number }>`json_each(${text})`.as('given'));
}

// One JSON array crosses from SQLite several times faster than a row for each number.
function asArray(value: RawBuilder<unknown>) {
  return sql<string>`json_group_array(${value})`.as('numbers');
}

const usesOfGiven = sql<number>`coalesce((SELECT uses FROM useCounts WHERE key = given.value), 0)`;

function selectGivenSymbols(tables: Kysely<Tables>) {
  return selectFromKeys(tables).crossJoin('symbols').whereRef('symbols.key', '=', 'given.value');
}

export const symbolsByKeys = defineQuery((tables) =>
  selectGivenSymbols(tables).select(symbolColumns),
);

export const symbolTexts = defineQuery((tables) =>
  selectGivenSymbols(tables).select(['signature', 'doc']),
);

export const candidates = defineQuery((tables) =>
  selectGivenSymbols(tables)
    .select(['symbols.key', 'name', 'kind', 'exported'])
    .select([qualifiedName.as('qualifiedName'), usesOfGiven.as('uses')]),
);

export const uses = defineQuery((tables) => selectFromKeys(tables).select(asArray(usesOfGiven)));

export const keysOfKinds = defineQuery((tables) =>
  selectGivenSymbols(tables)
    .where(kindInMask)
    .select(asArray(sql`given.value`)),
);

export const filesByIds = defineQuery((tables) =>
  selectFromKeys(tables)
    .crossJoin('files')
    .whereRef('files.id', '=', 'given.value')
    .selectAll('files'),
);

function selectMatches(tables: Kysely<Tables>) {
  return tables
    .selectFrom('symbolTerms')
    .select('rowid as key')
    .where(sql`symbolTerms`, 'match', text);
}

export const keysMatching = defineQuery((tables) =>
  tables.selectFrom(selectMatches(tables).limit(rowLimit).as('matches')).select(asArray(sql`key`)),
);

export const nthMatch = defineQuery((tables) =>
  selectMatches(tables).limit(sql.lit(1)).offset(rowLimit),
);

export const termsBetween = defineQuery((tables) =>
  tables
    .selectFrom('symbolTermsInUse')
    .select(['term', 'doc as symbols'])
    .where('term', '>=', text)
    .where('term', '<', text)
    .where(sql`abs(length(term) - ${number})`, '<=', number),
);

function valuesAfter(table: keyof Tables, column: string) {
  const value = sql.ref<string>(column);
  return defineQuery((tables) =>
    tables
      .selectFrom(table)
      .select(value.as('value'))
      .distinct()
      .where(value, '>', text)
      .orderBy(value)
      .limit(sql.lit(200)),
  );
}

/** The next few of each list, in order and without repeats. */
export const distinctValues = {
  terms: valuesAfter('symbolTermsInUse', 'term'),
  names: valuesAfter('symbols', 'name'),
  paths: valuesAfter('files', 'path'),
};

export const nameById = defineQuery((tables) =>
  tables.selectFrom('names').select('name').where('id', '=', number),
);

export const nameId = defineQuery((tables) =>
  tables.selectFrom('names').select('id').where('name', '=', text),
);

export const sitesByTarget = defineQuery((tables) =>
  tables
    .selectFrom('sites')
    .selectAll()
    .where('target', '=', number)
    .where('id', '>', number)
    .where(kindInMask)
    .orderBy('id')
    .limit(rowLimit),
);

function selectSiteRange(tables: Kysely<Tables>) {
  return tables.selectFrom('sites').selectAll().where('id', '>=', number).where('id', '<', number);
}

export const sitesBySource = defineQuery((tables) =>
  selectSiteRange(tables).where('source', '=', number).where(kindInMask),
);

export const overridesInRange = defineQuery((tables) =>
  selectSiteRange(tables).where('kind', '=', sql.lit(siteKinds.indexOf('overrides'))),
);

/** In path order, which file ids follow only until a file is added. */
export const sitesAfter = defineQuery((tables) =>
  tables
    .selectFrom('files')
    .crossJoin('sites')
    .selectAll('sites')
    .where('path', '>=', text)
    .where('sites.id', '>=', sql<number>`iif(path = ${text}, ${number} + 1, ${firstKey})`)
    .where('sites.id', '<', sql<number>`${firstKey} + ${sql.lit(keysPerFile)}`)
    .orderBy('path')
    .orderBy('sites.id')
    .limit(rowLimit),
);

export const linkTargets = defineQuery((tables) =>
  tables
    .selectFrom('links')
    .select('target')
    .where('owner', '=', number)
    .where('kind', '=', number)
    .where('name', '=', text)
    .orderBy('id'),
);

export const linkNames = defineQuery((tables) =>
  tables
    .selectFrom('links')
    .select('name')
    .distinct()
    .where('target', '=', number)
    .where('kind', '=', sql.lit(linkKinds.indexOf('member'))),
);

function selectShapes(tables: Kysely<Tables>) {
  return tables
    .selectFrom('links')
    .select(['owner', 'name'])
    .where('kind', '=', sql.lit(linkKinds.indexOf('shape')));
}

export const shapeByOwner = defineQuery((tables) =>
  selectShapes(tables).where('owner', '=', number),
);

export const methodSets = defineQuery((tables) =>
  selectShapes(tables).where('name', 'like', sql.lit('{%')),
);

export const trailById = defineQuery((tables) =>
  tables.selectFrom('trails').selectAll().where('id', '=', number),
);

export const trailsByPackage = defineQuery((tables) =>
  tables.selectFrom('trails').selectAll().where('package', '=', text),
);

export const entriesByPrefix = defineQuery((tables) =>
  tables
    .selectFrom('entries')
    .select('symbol')
    .where('package', '=', text)
    .where('prefix', '=', text),
);

export const entriesBySymbol = defineQuery((tables) =>
  tables.selectFrom('entries').selectAll().where('symbol', '=', number),
);

export const mostUsed = defineQuery((tables) =>
  tables.selectFrom('useCounts').selectAll().orderBy('uses', 'desc').limit(rowLimit),
);

export const usesBetweenFiles = defineQuery((tables) => {
  const from = sql<number>`id / ${sql.lit(keysPerFile)}`;
  const to = sql<number>`target / ${sql.lit(keysPerFile)}`;
  const imports = sql<number>`sum(kind = ${sql.lit(siteKinds.indexOf('import'))})`;
  return (
    tables
      .selectFrom('sites')
      .select([to.as('targetFile'), imports.as('imports')])
      .select(sql<number>`count(*)`.as('sites'))
      .where('id', '>=', number)
      .where('id', '<', number)
      // As an expression, so that the table is read in its own order and not through the index.
      .where(to, '>', sql.lit(0))
      .where(to, '!=', from)
      .groupBy(to)
  );
});
