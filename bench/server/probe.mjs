// Lets the bench ask a server's process, in Bun or Node, what it has used.

/** Tells the bench where the server listens, and answers it from then on. The process ends when the bench has gone. */
export function report(url) {
  process.on("message", (asked) => {
    if (asked === "stop") process.exit();
    if (asked === "memory") globalThis.Bun ? Bun.gc(true) : globalThis.gc();
    const { user, system } = process.cpuUsage();
    process.send({ cpu: (user + system) / 1000, rss: process.memoryUsage().rss });
  });
  process.on("disconnect", () => process.exit());
  process.send(url);
}
