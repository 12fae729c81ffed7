import type { ChartConfiguration } from "chart.js";
import type { VNode } from "preact";
import type { Reply } from "../../api/call.ts";
import { Chart, colour } from "../../parts/chart.tsx";
import { Panel } from "../../parts/page.tsx";
import { type Column, Table } from "../../parts/table.tsx";
import { counted, figure, multiple, spelledOut } from "../../text/format.ts";

type Group = Reply<"GET /v1/insights">["archetypes"][number];

const ROW_HEIGHT = 32;
const AXIS_HEIGHT = 36;
/** Round multiples for the axis: its ends, and the marks on the way there. */
const WIDEST = { reach: 100, step: 10 };
const SCALES = [
  { reach: 1.25, step: 1.1 },
  { reach: 2, step: 1.5 },
  { reach: 5, step: 2 },
  { reach: 10, step: 3 },
  { reach: 20, step: 5 },
];
const COLOURS = { better: "good", worse: "bad", unclear: "quiet" };

const COLUMNS: Column<Group>[] = [
  { head: "Group", kind: "main", cell: (group) => group.name },
  { head: "Posts", kind: "number", cell: (group) => figure(group.posts) },
  { head: "Lift", kind: "number", cell: (group) => multiple(group.lift) },
  { head: "95% range", kind: "number", cell: ({ low, high }) => `${multiple(low)} to ${multiple(high)}` },
  { head: "Verdict", cell: (group) => spelledOut(group.verdict) },
];

/** A dot for each group's lift on a bar for its interval. The scale is logarithmic, so half and double are equally far. */
function configure(groups: readonly Group[]): ChartConfiguration {
  const furthest = Math.max(...groups.flatMap(({ low, high }) => [1 / low, high]));
  const { reach, step } = SCALES.find((scale) => scale.reach >= furthest) ?? WIDEST;
  const ticks = [1 / reach, 1 / step, 1, step, reach].map((value) => ({ value }));
  const colours = groups.map(({ verdict }) => colour(COLOURS[verdict]));
  const describe = ({ dataIndex }: { dataIndex: number }): string => {
    const { lift = 1, low = 1, high = 1, posts = 0 } = groups[dataIndex] ?? {};
    return `${multiple(lift)} (${multiple(low)} to ${multiple(high)}), ${counted(posts, "post")}`;
  };
  return {
    type: "bar",
    data: {
      labels: groups.map(({ name }) => name),
      datasets: [
        {
          type: "scatter",
          data: groups.map(({ lift }, y) => ({ x: lift, y })),
          backgroundColor: colours,
          pointRadius: 5,
          pointHoverRadius: 5,
          borderWidth: 0,
        },
        {
          data: groups.map(({ low, high }) => [low, high]),
          backgroundColor: colours.map((solid) => `${solid}44`),
          barThickness: 10,
          borderRadius: 5,
          borderSkipped: false,
        },
      ],
    },
    options: {
      indexAxis: "y",
      interaction: { mode: "index", axis: "y", intersect: false },
      plugins: {
        tooltip: {
          displayColors: false,
          filter: ({ datasetIndex }) => datasetIndex === 1,
          callbacks: { label: describe },
        },
      },
      scales: {
        x: {
          type: "logarithmic",
          min: 1 / reach,
          max: reach,
          afterBuildTicks: (axis) => Object.assign(axis, { ticks }),
          ticks: {
            maxRotation: 0,
            callback: (value) => (value === 1 ? "Same" : `${Number(Number(value).toPrecision(2))}×`),
          },
          grid: { color: ({ tick }) => colour(tick?.value === 1 ? "quiet" : "line") },
          border: { display: false },
        },
        y: {
          type: "category",
          ticks: { color: colour("ink"), autoSkip: false },
          grid: { display: false },
          border: { display: false },
        },
      },
    },
  };
}

interface Props {
  title: string;
  groups: readonly Group[];
  nameOf(name: string): string;
}

export function LiftChart({ title, groups, nameOf }: Props): VNode {
  const named = groups.map((group) => ({ ...group, name: nameOf(group.name) }));
  return (
    <Panel title={title} about={groups.length === 0 && "Nothing stands out here yet."}>
      {groups.length > 0 && (
        <>
          <Chart
            label={`${title}: a chart of the figures below`}
            height={groups.length * ROW_HEIGHT + AXIS_HEIGHT}
            data={groups}
            configure={() => configure(named)}
          />
          <details class="small">
            <summary>Show the figures</summary>
            <Table label={title} columns={COLUMNS} rows={named} keyOf={(group) => group.name} />
          </details>
        </>
      )}
    </Panel>
  );
}
