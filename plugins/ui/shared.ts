// The hooks and components that every view shares, bound to Preact. Their sources document them.
import { type ComponentChildren, createElement } from "preact";
import { useErrorBoundary, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as notices from "../notices";
import * as hooks from "../surface";
import { bind, type Library } from "../surface";
import { useSurface, useWatch } from "./context";

/** For `bind`. */
export const preact: Library = {
  ...{ createElement, useState, useRef, useLayoutEffect, useId, useSurface, useWatch },
  Guard: ({ instead, children }): ComponentChildren => (useErrorBoundary()[0] ? instead : children),
  bound: new WeakMap(),
};

/** Handles an effect while the component is mounted. Unmounting releases a wait, and fails a node that needs a result. */
export const useFx = /* @__PURE__ */ bind(preact, hooks.useFx);
/** Carries out `play(name, payload)` while the component is mounted. The node waits for every handler of that name. */
export const usePlay = /* @__PURE__ */ bind(preact, hooks.usePlay);
/** The answers that the gate takes. During a short transition it keeps the last list. */
export const useLegal = /* @__PURE__ */ bind(preact, hooks.useLegal);
/** Who is looking, who is playing, whose turn it is, and the result once there is one. */
export const useMatch = /* @__PURE__ */ bind(preact, hooks.useMatch);
/** The milliseconds left of the rest node's `timeout`, rounded up to steps of `every`; undefined if it has none. */
export const useTimeLeft = /* @__PURE__ */ bind(preact, hooks.useTimeLeft);
/** How the save is doing. */
export const useSaveStatus = /* @__PURE__ */ bind(preact, hooks.useSaveStatus);
/** The words for a message id, in the player's language. */
export const useWords = /* @__PURE__ */ bind(preact, notices.useWords);

export const useSay = /* @__PURE__ */ bind(preact, notices.useSay);
export const useStale = /* @__PURE__ */ bind(preact, notices.useStale);
export const Action = /* @__PURE__ */ bind(preact, notices.Action);
export const Backups = /* @__PURE__ */ bind(preact, notices.Backups);
/** How the cloud save is doing, with buttons to link a device and to delete. With no server it shows nothing. */
export const CloudPanel = /* @__PURE__ */ bind(preact, notices.CloudPanel);
export const KeepingNotices = /* @__PURE__ */ bind(preact, notices.KeepingNotices);
export const Notices = /* @__PURE__ */ bind(preact, notices.Notices);
export const PassDevice = /* @__PURE__ */ bind(preact, notices.PassDevice);
export const Recovery = /* @__PURE__ */ bind(preact, notices.Recovery);
export const Said = /* @__PURE__ */ bind(preact, notices.Said);
export const SaveFileButtons = /* @__PURE__ */ bind(preact, notices.SaveFileButtons);
export const SaveProblem = /* @__PURE__ */ bind(preact, notices.SaveProblem);
export const SaveRow = /* @__PURE__ */ bind(preact, notices.SaveRow);
export const StaleCover = /* @__PURE__ */ bind(preact, notices.StaleCover);
