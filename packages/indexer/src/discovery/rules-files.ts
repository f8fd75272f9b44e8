export const configName = '.gortex.yaml';

/** The files that can only leave more out. */
export const narrowingNames = [
  '.gortexignore',
  '.cursorignore',
  '.claudeignore',
  '.codeindexignore',
  configName,
];

/** Whether a file of this name has a say in which others are indexed. */
export function isRulesFile(name: string): boolean {
  return name === '.gitignore' || narrowingNames.includes(name);
}
