import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from './checkout.mjs';

const packageFolder = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const noticeFile = /^(licen[cs]e|copying|notice|third.?party)/i;

/** The licence texts of every third-party package that one of the given files comes from. */
export function collectLicences(paths) {
  const folders = new Set(paths.flatMap((path) => packageFolder.exec(path) ?? []));
  return [...folders].map(describePackage).join(`\n\n${'='.repeat(80)}\n\n`);
}

function describePackage(folder) {
  const { name, version, license } = readManifest(folder);
  const notices = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && noticeFile.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...notices].join('\n\n');
}
