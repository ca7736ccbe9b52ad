/** `restpoint build` makes this `false` for a game with no seats or secrets, so that the code it guards is dropped. */
export const SEATED: boolean = true;
