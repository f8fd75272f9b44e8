const families: readonly (readonly string[])[] = [
  ['typescript', 'javascript', 'vue', 'svelte'],
  ['java', 'kotlin', 'scala'],
  ['c', 'cpp'],
];

/** Whether code in one language can name a symbol of another without a foreign interface. */
export function canRefer(siteLanguage: string, symbolLanguage: string): boolean {
  return (
    siteLanguage === symbolLanguage ||
    families.some((family) => family.includes(siteLanguage) && family.includes(symbolLanguage))
  );
}
