// The codes that link devices.
import { plainCode } from "../../core/match";

/** No two of these look alike. */
const LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/** Eight letters make 850 billion codes. A recovery code lasts, so it has 99 bits. */
const LENGTHS = { link: 8, recovery: 20 };

/** How long a link code works, in milliseconds. */
export const LINK_LIFE = 600_000;

/** A random code. */
export function newCode(kind: keyof typeof LENGTHS): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(LENGTHS[kind])), (n) => LETTERS[n % LETTERS.length]).join(
    "",
  );
}

/** What is stored of a code, however it was typed. */
export async function hashOfCode(typed: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(plainCode(typed)));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
