/** A plugin's name as a heading: `old-age` becomes "Old age". */
export function titleOf(name: string): string {
  return name.replace(/[-_]/g, ' ').replace(/^./, (letter) => letter.toUpperCase());
}
