import { clicks, type ListSetup } from "./list-clicks";

/** The least that a click can cost if it starts a write to IndexedDB: no rules, no view and no check for a stale tab. */
export default async function start({ rows }: ListSetup) {
  const request = indexedDB.open("floor");
  request.onupgradeneeded = () => request.result.createObjectStore("records");
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const list = document.body.appendChild(document.createElement("ul"));
  let moves = 0;
  for (let id = 0; id < rows; id++) {
    const button = list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
    const count = button.appendChild(new Text("0"));
    button.onclick = () => {
      const tx = request.result.transaction("records", "readwrite", { durability: "relaxed" });
      tx.objectStore("records").add(String(id), moves++);
      tx.commit();
      count.data = String(Number(count.data) + 1);
    };
  }
  return clicks(() => moves);
}
