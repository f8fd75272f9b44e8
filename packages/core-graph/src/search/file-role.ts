export type FileRole = 'source' | 'test' | 'generated' | 'vendored';

const patterns: readonly (readonly [FileRole, RegExp])[] = [
  ['vendored', /(^|\/)_?(vendor|vendored|third[_-]?party|node_modules)\//i],
  ['test', /(^|\/)(tests?|__tests__|__mocks__|specs?|testdata|fixtures|e2e)\//i],
  ['test', /(^|\/)(test_[^/]*|tests?|conftest)\.\w+$|[._-](test|spec)\.\w+$|[a-z]Tests?\.\w+$/],
  ['generated', /(^|\/)(generated|__generated__|gen|genproto)\//i],
  ['generated', /([._](pb|pb2|pb2_grpc|pb\.gw|gen|generated|g|designer))\.\w+$/i],
];

/** What a file is for, by the naming customs of the common toolchains. */
export function fileRole(path: string): FileRole {
  return patterns.find(([, pattern]) => pattern.test(path))?.[0] ?? 'source';
}

/** Rust keeps unit tests in a module of the file that they test. */
export function isInTestModule(language: string | undefined, qualifiedName: string): boolean {
  return language === 'rust' && /(^|\.)tests?\./.test(qualifiedName);
}
