/** @jsxImportSource preact */
// What an invite link shows to a player who has never given a name.
import type { VNode } from "preact";
import type { Invite } from "./address";
import { button, type InVisit, joinForm, nameField, Page } from "./parts";

/** Asks for a name, and then takes the seat. With none, the player joins as a guest. */
export function Invited({ visit, invite }: InVisit & { readonly invite: Invite }): VNode {
  function join(name: string): void {
    // Once more, so that a name that has been refused stops the second press too.
    visit.rename(name);
    void visit.join(invite);
  }
  return (
    <Page visit={visit} title="invited">
      {joinForm(nameField(visit), join, "rp-primary")}
      {button("back", visit.back)}
    </Page>
  );
}
