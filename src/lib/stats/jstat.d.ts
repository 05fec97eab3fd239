// jstat ships no types. These are the parts that we use.
declare module "jstat" {
  const jStat: {
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    gamma: { inv(p: number, shape: number, scale: number): number };
    normal: { inv(p: number, mean: number, deviation: number): number };
    studentt: { inv(p: number, degrees: number): number };
    tukey: { cdf(q: number, groups: number, degrees: number): number };
  };
  export default jStat;
}
