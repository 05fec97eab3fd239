// jstat ships no types. These are the parts that we use.
declare module "jstat" {
  const jStat: {
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    tukey: { cdf(q: number, groups: number, degrees: number): number };
  };
  export default jStat;
}
