export function tableNames(rows) {
  return rows("select name from sqlite_schema where type = 'table' and name not like 'sqlite_%'").map(
    ({ name }) => name,
  );
}

/** All that the database holds, as one text to search. */
export function everyRow(rows) {
  return tableNames(rows)
    .flatMap((table) => rows(`select * from ${table}`).map((row) => `${table}: ${Object.values(row).join(" ")}`))
    .join("\n");
}
