/** The rows of a table that has tabs between its fields, less the row of headings. */
export function rowsOf(table: string): string[][] {
  const [, ...rows] = table.trim().split(/\r?\n/);
  return rows.map((row) => row.split('\t'));
}
