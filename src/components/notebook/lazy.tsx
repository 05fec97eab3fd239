import type { FunctionComponent } from "preact";
import { useAnswer } from "../shared/use-answer.ts";

/** A component whose code is fetched when it is first shown. A browser does not try a failed import again. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  return (props) => {
    const { value: Loaded, error } = useAnswer(load, []);
    if (Loaded) return <Loaded {...props} />;
    return (
      <p class="problem" role="alert">
        {error && "This part of the page could not be loaded. Check the connection, and reload."}
      </p>
    );
  };
}
