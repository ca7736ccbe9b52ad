// The process in which `build` looks for leaks. It sends one finding to its parent, which then ends it.
import { messageOf } from "../../core/data";
import { ALIVE } from "../ask-child";
import { loadChecks } from "../user-files";
import type { Finding } from "../verify/finding";
import { leakChecks } from "../verify/leaks";

async function look(folder: string, time: number): Promise<Finding> {
  const [check] = leakChecks(await loadChecks(folder));
  const work = { limits: { time }, onProgress: () => void process.send?.(ALIVE) };
  return check?.run(work) ?? { status: "skipped", message: "" };
}

const [folder = ".", time] = process.argv.slice(2);
const { status, message, warnings } = await look(folder, Number(time)).catch(
  (error): Finding => ({ status: "gave-up", message: messageOf(error) }),
);
process.send?.({ status, message, warnings });
