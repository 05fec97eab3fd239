import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../lib/core/errors.ts";

/** Asks again whenever one of `inputs` changes. The last answer stays until the next has come, and a late one is dropped. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): { value?: T; error?: string } {
  const [answer, setAnswer] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (error: unknown) => isWanted && setAnswer({ error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
