import { type Placeholder, sql } from "drizzle-orm";
import type { Db } from "./store.ts";

/** Builds a statement once for each database: building costs ten times what running does. */
export function prepared<Statement>(build: (db: Db) => { prepare(): Statement }): (db: Db) => Statement {
  const statements = new WeakMap<Db, Statement>();
  return (db) => {
    let statement = statements.get(db);
    if (!statement) {
      statement = build(db).prepare();
      statements.set(db, statement);
    }
    return statement;
  };
}

/** The values of a prepared insert, each filled from the parameter of the same name. */
export function placeholders<const Name extends string>(...names: Name[]): Record<Name, Placeholder<Name>> {
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as Record<Name, Placeholder<Name>>;
}
