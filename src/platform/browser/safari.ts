/**
 * Whether to run ONNX Runtime's build without asyncify, as transformers.js does on Safari before 26 unless it has
 * WebGPU. Its own test needs `navigator.vendor`, which the standard does not give to a worker.
 */
export function avoidsAsyncify({ userAgent, gpu }: { userAgent: string; gpu?: unknown }): boolean {
  const version = /Version\/(\d+).* Safari\//.exec(userAgent)?.[1];
  const isAnother = /Chrome|Android|CriOS|FxiOS|EdgiOS|OPiOS|mercury|brave/i.test(userAgent);
  return !gpu && !isAnother && Number(version) < 26;
}
