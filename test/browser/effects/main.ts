import { fairGame } from "../../visual-effects/fair";

fairGame({ scene: location.search.includes("scene") })
  .screen({ now: 0 })
  .then((app) => Object.assign(window, { app }));
