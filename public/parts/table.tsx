import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { BLANK, figure } from "../text/format.ts";
import { Button } from "./button.tsx";

export const PAGE_SIZE = 20;

export interface Column<Row> {
  head: string;
  /** `main` takes the spare width. On a phone, where a row is a block, neither it nor `actions` is labelled. */
  kind?: "main" | "number" | "actions";
  cell(row: Row): ComponentChildren;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf(row: Row): string | number;
}

export function Table<Row>({ label, columns, rows, keyOf }: TableProps<Row>): VNode {
  return (
    <table class="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ head, kind }) => (
            <th key={head} class={kind}>
              <span class={kind === "actions" ? "unseen" : undefined}>{head}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(({ head, kind, cell }) => {
              const content = cell(row);
              return (
                <td
                  key={head}
                  class={kind}
                  data-label={head}
                  data-blank={(!content && content !== 0) || content === BLANK}
                >
                  {content}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PagerProps {
  page: { limit: number; offset: number; total: number };
  onMove(offset: number): void;
}

export function Pager({ page: { limit, offset, total }, onMove }: PagerProps): VNode | null {
  if (total <= limit && offset === 0) return null;
  const last = Math.min(total, offset + limit);
  return (
    <div class="row end pager">
      <span class="quiet small">
        {figure(Math.min(total, offset + 1))}–{figure(last)} of {figure(total)}
      </span>
      <Button
        icon={ChevronLeft}
        aria-label="Previous page"
        disabled={offset === 0}
        onClick={() => onMove(offset - limit)}
      />
      <Button icon={ChevronRight} aria-label="Next page" disabled={last === total} onClick={() => onMove(last)} />
    </div>
  );
}
