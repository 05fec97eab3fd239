export { matmul } from "../common/matrix";
