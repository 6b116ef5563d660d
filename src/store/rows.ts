/** Keeps a statement's parameters, and the number of differently sized statements, well within both databases' limits. */
const ROWS_PER_STATEMENT = 100;

export function* inChunks<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

export function withParsedData<Row extends { data: string }>(row: Row): Omit<Row, 'data'> & { data: unknown } {
  return { ...row, data: JSON.parse(row.data) };
}
