const MAX_LENGTH = 40;

/** A cell as a message shows it: in quotes, and cut short when long. */
export function quote(cell: string): string {
  return JSON.stringify(cell.length > MAX_LENGTH ? `${cell.slice(0, MAX_LENGTH).toWellFormed()}…` : cell);
}
