import { signal } from "@preact/signals";
import type { ChartConfiguration } from "chart.js";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

const scheme = matchMedia("(prefers-color-scheme: dark)");
const dark = signal(scheme.matches);
scheme.addEventListener("change", () => {
  dark.value = scheme.matches;
});

/** A canvas cannot use the style sheet's variables, so it is given their values. */
export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

interface Props {
  label: string;
  height: number;
  /** It is drawn again when this changes. */
  data: unknown;
  configure(): ChartConfiguration;
}

export function Chart({ label, height, data, configure }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const drawn = import("./draw-chart.ts").then(
      ({ drawChart }) => canvas.current && drawChart(canvas.current, configure()),
    );
    return () => void drawn.then((chart) => chart?.destroy());
  }, [data, dark.value]);
  return (
    <div class="chart" role="img" aria-label={label} style={{ height: `${height}px` }}>
      <canvas ref={canvas} />
    </div>
  );
}
