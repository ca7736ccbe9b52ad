import { contenderFor } from "../lib/shape-sides";

/** One page serves every match. */
export default (): typeof contenderFor => contenderFor;
