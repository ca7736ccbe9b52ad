// Bundles of files: loading, progress, failure and release.
export type { Atlas, AtlasAnimation, AtlasFrame } from "./atlas";
export {
  type Asset,
  type Bundle,
  defineBundle,
  type Files,
  type Loaded,
  type LoadedImage,
  type LoadedSound,
} from "./bundle";
export { readAtlas } from "./imported-atlas";
/** Describes each kind of file. Any URL may be a `data:` URL. */
export * as asset from "./kinds";
export { pictureInPage, picturesOf, withPictures } from "./map-pictures";
export { assetsPlugin } from "./plugin";
export type { AssetFailure, Assets, BundleHold, BundleStatus } from "./store";
