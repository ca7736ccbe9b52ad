// Finds what a hint names, in the page or in the scene, and says where it is in the window.
import type { Playfield } from "../renderer";
import type { Point, SceneNode, SceneTree } from "../scene-tree";
import type { Scenes } from "../scenes";
import { openPopups, popupsUpTo } from "./popups";
import type { EffectOptions } from "./presets";

/** A centre in the window, and a size, which is 0 for a point. */
export interface Spot extends Point {
  readonly w: number;
  readonly h: number;
}

/** Something that a visual effect plays at. */
export interface Target {
  /** The popups that it is in or over. For the whole view, they are unknown until the game has come to rest. */
  readonly popups: readonly Element[] | undefined;
  /** Where it is, or once it has gone, where it was last. */
  spot(): Spot;
  /** The place where it is now, which then follows the camera or the page's scrolling but not the target. */
  pin(): () => Spot;
  /** Shows it off its place by so much, until the returned function is called. */
  nudge(dx: number, dy: number): () => void;
  /** Whether the screen or the scene that it was found in has left. */
  left(): boolean;
}

/** Where targets are looked for. A view with no scenes has neither scene tree nor renderer. */
export interface Places {
  readonly root: Element;
  readonly window: Window;
  readonly tree: SceneTree | undefined;
  readonly renderer: Playfield | undefined;
  readonly scenes: Scenes | undefined;
  /** Whether the game is on its way to a rest point, which may bring a popup. */
  moving(): boolean;
}

// An animation adds to the element's own styles, which so need no putting back.
function nudgeElement(element: Element | undefined, dx: number, dy: number): () => void {
  const translate = `${dx}px ${dy}px`;
  const held = element?.animate?.({ translate: [translate, translate] }, { duration: Infinity, composite: "add" });
  return () => held?.cancel();
}

function elementTarget({ root, window }: Places, element: Element): Target {
  const measure = (): Spot => {
    const { x, y, width: w, height: h } = element.getBoundingClientRect();
    return { x: x + w / 2 + window.scrollX, y: y + h / 2 + window.scrollY, w, h };
  };
  let last = measure();
  function pin(): () => Spot {
    if (element.isConnected && element.checkVisibility?.() !== false) last = measure();
    const onPage = last;
    return () => ({ ...onPage, x: onPage.x - window.scrollX, y: onPage.y - window.scrollY });
  }
  const screen = element.closest("[data-path]");
  const left = (): boolean => screen?.isConnected === false;
  return {
    popups: popupsUpTo(root, element),
    pin,
    left,
    spot: () => pin()(),
    nudge: (dx, dy) => nudgeElement(element, dx, dy),
  };
}

function isOnScreen(node: SceneNode | undefined): boolean {
  return node !== undefined && (node.screenSpace || isOnScreen(node.parent));
}

function sceneTarget({ root, tree, renderer, scenes }: Places, start: Point, node?: SceneNode): Target | undefined {
  if (!tree || !renderer?.element?.isConnected) return undefined;
  const visit = scenes?.visit;
  const left = (): boolean => scenes?.visit !== visit;
  const onScreen = isOnScreen(node);
  const locate = (point: Point): Spot => ({
    ...renderer.toClient(onScreen ? point : tree.worldToScreen(point)),
    w: 0,
    h: 0,
  });
  const found = locate(start);
  // A scene takes its camera and its size with it, and its points then mean nothing.
  const show = (point: Point): Spot => (left() ? found : locate(point));
  let last = start;
  function pin(): () => Spot {
    if (node?.context) last = node.toWorld();
    const point = last;
    return () => show(point);
  }
  function nudge(dx: number, dy: number): () => void {
    if (!node?.context) return () => {};
    // The pivot is moved, since the position belongs to glides and to the game.
    const { pivot } = node;
    const home = { x: pivot.x, y: pivot.y };
    const [from, to] = [show(node.toWorld()), show(node.toWorld({ x: 1, y: 0 }))];
    const unit = Math.hypot(to.x - from.x, to.y - from.y) || Infinity;
    const moved = { x: home.x - dx / unit, y: home.y - dy / unit };
    node.pivot = moved;
    return () => {
      if (pivot.x === moved.x && pivot.y === moved.y) node.pivot = home;
    };
  }
  return { popups: popupsUpTo(root, renderer.element), pin, nudge, left, spot: () => pin()() };
}

function wholeView({ root, window, renderer, moving }: Places): Target {
  const spot = (): Spot => {
    const { x, y, width, height } = root.getBoundingClientRect();
    const filled = root === root.ownerDocument.body;
    const [w, h] = filled ? [window.innerWidth, window.innerHeight] : [width, height];
    return { x: (filled ? 0 : x) + w / 2, y: (filled ? 0 : y) + h / 2, w, h };
  };
  const shaken = (): Element | undefined =>
    renderer?.element?.isConnected ? renderer.element : [...root.querySelectorAll("[data-path]")].at(-1);
  // Only up and to the left, where overflow brings no scroll bars.
  return {
    popups: moving() ? undefined : openPopups(root),
    spot,
    pin: () => spot,
    left: () => false,
    nudge: (dx, dy) => nudgeElement(shaken(), -Math.abs(dx), -Math.abs(dy)),
  };
}

function findElement(root: Element, attribute: string, name: string): Element | undefined {
  const named = [...root.querySelectorAll(`[${attribute}]`)].filter(
    (each) => each.getAttribute(attribute) === name && each.checkVisibility?.() !== false,
  );
  return named.find((each) => !each.closest("[inert]")) ?? named[0];
}

/** The target that a hint names, if it is there now. */
export function findTarget(places: Places, { target, at }: EffectOptions): Target | undefined {
  const { root, tree } = places;
  if (at) return sceneTarget(places, at);
  if (target === undefined) return wholeView(places);
  const name = String(target);
  const marked = findElement(root, "data-fx", name);
  if (!marked && tree) {
    const inside = (above: SceneNode | undefined, part: string): SceneNode | undefined => above?.find(part);
    const node = tree.find(name) ?? name.split("/").reduce(inside, tree.root);
    if (node) return sceneTarget(places, node.toWorld(), node);
  }
  const element = marked ?? findElement(root, "id", name);
  return element && elementTarget(places, element);
}
