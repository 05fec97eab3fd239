export { inTextOrder } from "./entities.ts";
