// What the lobby says. It is apart from `screenWords`, so that only a game with a lobby downloads or translates it.
import type { VNode } from "preact";
import { firstWords, sayOr, useWordsOr } from "./first-words";

/** Every message of the lobby, in English. None takes a value. */
export const lobbyWords = {
  ...firstWords,
  "lobby.title": "Play online",
  "lobby.close": "Close",
  "lobby.retry": "Try again",
  "lobby.name": "Your name",
  "lobby.guest": "Guest",
  "lobby.quick": "Quick match",
  "lobby.new": "New match",
  "lobby.create": "Create",
  "lobby.pace": "Pace",
  "lobby.pace.live": "Live",
  "lobby.pace.days": "Over days",
  "lobby.code": "Match code",
  "lobby.join": "Join",
  "lobby.invited": "Join the match",
  "lobby.watch": "Watch",
  "lobby.yours": "Your matches",
  "lobby.yourTurn": "Your turn",
  "lobby.playing": "Their turn",
  "lobby.waiting": "Waiting for players",
  "lobby.finished": "Finished",
  "lobby.link": "Invite link",
  "lobby.copy": "Copy",
  "lobby.copied": "Copied",
  "lobby.share": "Share",
  "lobby.empty": "Empty seat",
  "lobby.you": "you",
  "lobby.host": "host",
  "lobby.here": "connected",
  "lobby.away": "away",
  "lobby.bot": "bot",
  "lobby.standIn": "a bot stands in",
  "lobby.watching": "You are watching",
  "lobby.players": "Players",
  "lobby.start": "Start",
  "lobby.startBots": "Start with bots",
  "lobby.hostStarts": "The host can start the match.",
  "lobby.menu": "This match",
  "lobby.leave": "Leave",
  "lobby.leaveSure": "Give up your seat to a bot?",
  "lobby.rematch": "Rematch",
  "lobby.rematchAsked": "Rematch offered",
  "lobby.download": "Download the match",
  "lobby.lost": "Connection lost. Reconnecting…",
  "lobby.noServer": "No game server answers here. You are offline, or this site has none.",
  "lobby.error.name": "That name can't be used.",
  "lobby.error.outdated": "The game has been updated.",
  "lobby.error.no-match": "There is no match with that code.",
  "lobby.error.match-full": "Every seat of that match is taken.",
};

/** The end of a message's id. */
export type Word = keyof typeof lobbyWords extends `lobby.${infer End}` ? End : never;

/** The game's words for a message of the lobby, or else ours. */
export function useWord(word: Word): string {
  return useWordsOr(`lobby.${word}`, lobbyWords[`lobby.${word}`]);
}

/** A message of the lobby, to put on the page. */
export function say(word: Word): VNode {
  return sayOr(`lobby.${word}`, lobbyWords[`lobby.${word}`]);
}
