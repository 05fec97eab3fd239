/** In order of preference. Each is one file, or an index and its shards. */
const FORMATS = [
  /^model(?:-\d+-of-\d+)?\.safetensors(?:\.index\.json)?$/,
  /^pytorch_model(?:-\d+-of-\d+)?\.bin(?:\.index\.json)?$/,
];

/** Of a folder's files, those that hold its weights as Python's transformers saves them. */
export function weightFiles(names: readonly string[]): string[] {
  return FORMATS.map((format) => names.filter((name) => format.test(name))).find(({ length }) => length > 0) ?? [];
}
