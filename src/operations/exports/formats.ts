import { SECTION_NAMES, SECTIONS, type SectionName } from "./sections.ts";

export interface Export {
  /** What comes before the rows: the account, and when it was exported. */
  head: object;
  /** The sections that were asked for. In JSON the others are there, and empty. */
  names: readonly SectionName[];
  pages(name: SectionName): AsyncIterable<object[]> | Iterable<object[]>;
}

export async function* asJson({ head, pages }: Export): AsyncGenerator<string> {
  yield JSON.stringify(head).slice(0, -1);
  for (const name of SECTION_NAMES) {
    yield `,"${name}":[`;
    let separator = "";
    for await (const rows of pages(name)) {
      yield separator + JSON.stringify(rows).slice(1, -1);
      separator = ",";
    }
    yield "]";
  }
  yield "}";
}

/** One table, with each row's section in the first column, so that a spreadsheet opens it whole and can filter it. */
export async function* asCsv({ names, pages }: Export): AsyncGenerator<string> {
  const { stringify } = await import("csv-stringify/sync");
  const columns = [...new Set(["section", ...names.flatMap((name) => Object.keys(SECTIONS[name].view.shape))])];
  const options = {
    columns,
    escape_formulas: true,
    record_delimiter: "windows",
    // With Windows line ends, a lone line break would otherwise go unquoted.
    quoted_match: /[\r\n]/,
    cast: { object: (list: object): string => Object.values(list).join("; ") },
  } as const;
  // Without the byte order mark, Excel reads UTF-8 as a legacy code page.
  yield stringify([], { ...options, header: true, bom: true });
  for (const section of names) {
    for await (const rows of pages(section)) {
      yield stringify(
        rows.map((row) => ({ section, ...row })),
        options,
      );
    }
  }
}

/** As one object of at most `characters`. Each section may use its share of what those before it have left. */
export async function asObject(
  { head, names, pages }: Export,
  characters: number,
): Promise<{ whole: object; truncated: SectionName[] }> {
  const sections: Record<string, object[]> = Object.fromEntries(SECTION_NAMES.map((name) => [name, []]));
  const truncated: SectionName[] = [];
  let used = 0;
  for (const [position, name] of names.entries()) {
    const limit = used + (characters - used) / (names.length - position);
    reading: for await (const rows of pages(name)) {
      for (const row of rows) {
        const size = JSON.stringify(row).length + 1;
        if (used + size > limit) {
          truncated.push(name);
          break reading;
        }
        used += size;
        sections[name]?.push(row);
      }
    }
  }
  return { whole: { ...head, ...sections }, truncated };
}
