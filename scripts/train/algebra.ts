export function dot(a: Float32Array, b: Float32Array, length: number = a.length): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  // Two sums, so that each addition need not wait for the last.
  for (; at + 1 < length; at += 2) {
    even += (a[at] as number) * (b[at] as number);
    odd += (a[at + 1] as number) * (b[at + 1] as number);
  }
  return at < length ? even + odd + (a[at] as number) * (b[at] as number) : even + odd;
}

export function addScaled(target: Float32Array, source: Float32Array, scale: number): void {
  for (let at = 0; at < source.length; at++) (target[at] as number) += scale * (source[at] as number);
}

export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** Writes the gradient at `point` and returns the loss there. */
export type Objective = (point: Float32Array, gradient: Float32Array) => number;

const MEMORY = 8;

/** Limited-memory BFGS from the origin, halving a step until the loss falls. */
export function minimize(objective: Objective, size: number, iterations: number): Float32Array {
  let point = new Float32Array(size);
  let gradient = new Float32Array(size);
  let loss = objective(point, gradient);
  const history: { moved: Float32Array; turned: Float32Array; curvature: number }[] = [];
  for (let iteration = 0; iteration < iterations; iteration++) {
    const direction = gradient.slice();
    const shares = history.map(({ moved, turned, curvature }) => {
      const share = dot(moved, direction) / curvature;
      addScaled(direction, turned, -share);
      return share;
    });
    const newest = history[0];
    const scale = newest
      ? newest.curvature / dot(newest.turned, newest.turned)
      : 1 / Math.sqrt(dot(gradient, gradient));
    addScaled(direction, direction, scale - 1);
    for (const [at, { moved, turned, curvature }] of [...history.entries()].reverse()) {
      addScaled(direction, moved, (shares[at] as number) - dot(turned, direction) / curvature);
    }
    const [moved, turned] = [point, gradient];
    gradient = new Float32Array(size);
    for (let step = 1; ; step /= 2) {
      if (step < 1e-6) return moved;
      point = moved.slice();
      addScaled(point, direction, -step);
      const next = objective(point, gradient);
      if (!(next < loss)) continue;
      loss = next;
      break;
    }
    // Both differences are kept as old less new; the signs cancel wherever they are used.
    addScaled(moved, point, -1);
    addScaled(turned, gradient, -1);
    history.unshift({ moved, turned, curvature: dot(moved, turned) });
    history.length = Math.min(history.length, MEMORY);
  }
  return point;
}
