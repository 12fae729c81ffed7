// Apart from chart.tsx, so that only the pages with a chart load the library.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  LinearScale,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from "chart.js";

Chart.register(BarController, BarElement, ScatterController, PointElement, Tooltip);
Chart.register(CategoryScale, LinearScale, LogarithmicScale);
Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;

export function drawChart(canvas: HTMLCanvasElement, configuration: ChartConfiguration): Chart {
  const style = getComputedStyle(canvas);
  Chart.defaults.font.family = style.fontFamily;
  Chart.defaults.color = style.getPropertyValue("--quiet");
  return new Chart(canvas, configuration);
}
