export const NOT_FETCHED = "A file of the site could not be fetched. Check the connection, and try again.";

/** One of the site's own files. */
export async function fetched(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_FETCHED);
  return response;
}

/** Remembers a promise unless it fails, so that a lost connection is not for good. */
export function kept<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
