import Table from "cli-table3";

/** Users' text must not move the cursor or send the terminal commands. */
export function printable(text: string): string {
  return text.replaceAll(/\p{Cc}+/gu, " ");
}

export function printLine(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

const EDGES = ["top", "top-mid", "top-left", "top-right", "bottom", "bottom-mid", "bottom-left", "bottom-right"];
const SIDES = ["left", "left-mid", "mid", "mid-mid", "right", "right-mid"];
const NO_BORDERS = { ...Object.fromEntries([...EDGES, ...SIDES].map((part) => [part, ""])), middle: "  " };

/** Plain columns, one row a line, so that it can be copied and piped. */
export function printTable(head: string[], rows: ReadonlyArray<ReadonlyArray<string | number>>): void {
  const table = new Table({
    head,
    chars: NO_BORDERS,
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(row.map((cell) => printable(String(cell))));
  for (const line of table.toString().split("\n")) printLine(line.trimEnd());
}
