// Takes a gesture's answer to the gate, whether a pointer or a key made it.
import type { Answer } from "../../src/core/graph";
import type { Gate } from "../flow";
import { type Sent, sendFirst } from "../input";
import type { NodeGestures } from "./node-gestures";

/** Sends the first legal one of some answers, and tells the node of a refusal. */
export function sendGesture(
  gate: Gate,
  gestures: NodeGestures | undefined,
  answers: Answer | readonly Answer[] | undefined,
): Sent | undefined {
  const sent = sendFirst(gate, answers);
  if (sent && !sent.verdict.ok && sent.verdict.reason !== "busy") gestures?.refused?.(sent.answer);
  return sent;
}
