import manifest from "../../../package.json" with { type: "json" };

/** The release, as records, reports and model cards name it. */
export const VERSION: string = manifest.version;
