import {
  keepPreviousData,
  MutationCache,
  QueryClient,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/preact-query";
import { ApiError, call, type Input, type Reply, type Route } from "./call.ts";

const MAX_RETRIES = 2;

function secondsToWait(error: Error): number | undefined {
  if (!(error instanceof ApiError)) return undefined;
  if (!error.body) return 1;
  return error.body.code === "rate_limited" ? Number(error.body.details.retry_after_seconds) : undefined;
}

export const queryClient: QueryClient = new QueryClient({
  // A change may show on any page, and in the balance.
  mutationCache: new MutationCache({ onSettled: () => void queryClient.invalidateQueries() }),
  defaultOptions: {
    queries: {
      staleTime: 5000,
      // The server may be on this machine, and answer while the browser thinks that it is offline.
      networkMode: "always",
      retry: (failures, error) => failures < MAX_RETRIES && secondsToWait(error) !== undefined,
      retryDelay: (_, error) => 1000 * (secondsToWait(error) ?? 1),
    },
    mutations: { networkMode: "always" },
  },
});

/** For a list: the rows in view stay while the next page or filter loads. */
export const KEEP_ROWS = { placeholderData: keepPreviousData };
/** For what changes only with a restart. */
export const FIXED = { staleTime: "static" } as const;

export function useApi<At extends Route>(
  route: At,
  input: Input<At>,
  options: Omit<UseQueryOptions<Reply<At>>, "queryKey"> = {},
): UseQueryResult<Reply<At>> {
  return useQuery({ queryKey: [route, input], queryFn: () => call(route, input), ...options });
}

export function useAction<Given = void, Result = unknown>(
  act: (given: Given) => Promise<Result>,
): UseMutationResult<Result, Error, Given> {
  return useMutation({ mutationFn: act });
}
