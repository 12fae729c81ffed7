export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: value < 1 ? 2 : 3 });
}

/** As Markdown, for docs/performance.md. */
export function printTable(title: string, head: string[], rows: Array<Array<string | number>>): void {
  const line = (cells: Array<string | number>): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log(`\n## ${title}\n\n${[head, head.map(() => "---"), ...rows].map(line).join("\n")}`);
}
