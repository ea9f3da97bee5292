/** The files that a relative import may mean. TypeScript files name one another as built, or with no extension. */
export function spellingsOf(specifier: string): string[] {
  const inTypeScript = specifier.replace(/(\.(m?)js)?$/, ".$2ts");
  return [specifier, inTypeScript, `${specifier}.js`, `${specifier}/index.ts`];
}
