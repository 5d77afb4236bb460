// The names in names.tsv are those of LifeWiki, https://conwaylife.com/wiki.
import table from './names.tsv?raw';

let names: Map<string, string> | undefined;

/** The common name of an object under B3/S23. The table is read on first use. */
export function nameOf(apgcode: string): string | null {
  names ??= new Map(Array.from(table.matchAll(/^(x\w+)\t(.+)$/gm), ([, code, name]) => [code, name]));
  return names.get(apgcode) ?? null;
}
