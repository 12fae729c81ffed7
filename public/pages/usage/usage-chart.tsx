import type { ChartConfiguration } from "chart.js";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Reply } from "../../api/call.ts";
import { Chart, colour } from "../../parts/chart.tsx";
import { Pills } from "../../parts/fields.tsx";
import { Panel } from "../../parts/page.tsx";
import { counted } from "../../text/format.ts";

const DAY_MS = 86_400_000;
const PERIODS = { "7": "7 days", "30": "30 days", "90": "90 days" };
const SHORT_DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

type Used = Reply<"GET /v1/usage">["totals"]["by_day"];
type Days = Array<{ x: string; y: number }>;

/** The server lists only the days with use. */
function everyDay(used: Used, length: number): Days {
  return Array.from({ length }, (_, at) => {
    const time = new Date(Date.now() - (length - 1 - at) * DAY_MS);
    return { x: SHORT_DAY.format(time), y: used.find(({ date }) => time.toISOString().startsWith(date))?.credits ?? 0 };
  });
}

function configure(days: Days): ChartConfiguration {
  const bars = {
    label: "Credits",
    data: days.map(({ y }) => y),
    backgroundColor: colour("accent"),
    borderRadius: 4,
    maxBarThickness: 40,
  };
  return {
    type: "bar",
    data: { labels: days.map(({ x }) => x), datasets: [bars] },
    options: {
      interaction: { mode: "index", intersect: false },
      plugins: { tooltip: { displayColors: false } },
      scales: {
        x: { grid: { display: false }, border: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 32 } },
        y: { grid: { color: colour("line") }, border: { display: false }, ticks: { precision: 0, maxTicksLimit: 5 } },
      },
    },
  };
}

export function UsageChart({ used }: { used: Used }): VNode {
  const [period, setPeriod] = useState<keyof typeof PERIODS>("30");
  const days = useMemo(() => everyDay(used, Number(period)), [used, period]);
  const total = `${counted(
    days.reduce((sum, { y }) => sum + y, 0),
    "credit",
  )} in the last ${PERIODS[period]} (UTC)`;
  return (
    <Panel
      title="Credits a day"
      about={total}
      actions={<Pills label="Period" options={PERIODS} value={period} onChange={setPeriod} />}
    >
      <Chart label={total} height={220} data={days} configure={() => configure(days)} />
    </Panel>
  );
}
