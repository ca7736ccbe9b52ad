// An atlas's frames and a map, as components for Preact or React. Each library binds them for itself.
export { AtlasImage, type AtlasImageProps } from "./atlas-image";
export { MapImage, type MapImageProps } from "./map-image";
