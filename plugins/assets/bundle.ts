// What a bundle is: a name and some files. It holds no state.
import type { LoadedMap } from "../scene-tree";
import type { AtlasReader } from "./atlas";

/** A loaded image. Without a document it has no `element`, and its size is 0. */
export interface LoadedImage {
  readonly url: string;
  readonly element: HTMLImageElement | undefined;
  readonly width: number;
  readonly height: number;
}

/** A decoded sound. `url` is the format that was loaded. Without Web Audio it has no `buffer`. */
export interface LoadedSound {
  readonly url: string;
  readonly buffer: AudioBuffer | undefined;
}

/** Fetches a file, and rejects unless the server has it. */
export type Request = (url: string) => Promise<Response>;

/** What sets a map apart from other assets. */
export interface MapFile {
  readonly kind: "map";
  readonly level: string | undefined;
  load(request: Request, document: Document | undefined): Promise<LoadedMap>;
}

/** A file, which loads as a `T`. */
export type Asset<T = unknown> = { readonly url: string; readonly "~loaded"?: T } & (
  | { readonly kind: "image" | "json" }
  | { readonly kind: "sound"; readonly alternatives?: readonly string[] }
  | { readonly kind: "atlas"; readonly reader: () => Promise<AtlasReader> }
  | { readonly kind: "font"; readonly family: string; readonly descriptors: FontFaceDescriptors }
  | MapFile
);

/** Files by name. */
export type Files = Readonly<Record<string, Asset>>;

/** What some files load as, by name. */
export type Loaded<F extends Files> = { readonly [Name in keyof F]: F[Name] extends Asset<infer T> ? T : never };

/** Files that load and are released together. */
export interface Bundle<F extends Files = Files> {
  readonly name: string;
  readonly files: F;
}

/** Names a set of files. */
export function defineBundle<F extends Files>(name: string, files: F): Bundle<F> {
  return { name, files };
}
