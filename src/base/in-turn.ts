const lastInLine = new Map<string, Promise<unknown>>();

/** Runs `work` once all earlier work in the same line has ended, in this process. */
export function inTurn<Result>(line: string, work: () => Promise<Result>): Promise<Result> {
  const turn = (lastInLine.get(line) ?? Promise.resolve()).then(work, work).finally(() => {
    if (lastInLine.get(line) === turn) lastInLine.delete(line);
  });
  lastInLine.set(line, turn);
  return turn;
}
