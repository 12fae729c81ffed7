const FOLDS = 5;

/** What `test` says of each fifth of the examples, given the other four to learn from. */
export function acrossFolds<Example, Result>(
  examples: readonly Example[],
  test: (learned: Example[], heldOut: Example[]) => Result[],
): Result[] {
  return Array.from({ length: FOLDS }, (_, fold) =>
    test(
      examples.filter((_, at) => at % FOLDS !== fold),
      examples.filter((_, at) => at % FOLDS === fold),
    ),
  ).flat();
}
