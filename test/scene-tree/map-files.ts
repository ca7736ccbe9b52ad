// Small maps of every orientation, written as Tiled writes them, with pictures that show each flip.
import { encode } from "fast-png";

function png(width, height, pixel) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(pixel(at % width, Math.floor(at / width)), 4 * at);
  return encode({ width, height, data, channels: 4 });
}

const COLORS = [
  [200, 60, 60, 255],
  [60, 170, 80, 255],
  [70, 110, 220, 255],
  [230, 190, 70, 255],
];
const marked = (tile, x, y) => (x >= 2 && x < 12 && y >= 2 && y < 6 ? [255, 255, 255, 255] : COLORS[tile]);

const TILESETS = `
 <tileset firstgid="1" source="sets/ground.tsx"/>
 <tileset firstgid="5" name="props" tilewidth="16" tileheight="40" tilecount="1" columns="0">
  <tileoffset x="2" y="-3"/>
  <tile id="0"><image source="tall tree #1.png" width="16" height="40"/></tile>
 </tileset>
 <tileset firstgid="6" name="keyed" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="keyed.png" trans="ff00ff" width="16" height="16"/>
 </tileset>`;

/** A tile layer whose cells come from a function. */
export function tiles(name, side, cell, attributes = "") {
  const data = Array.from({ length: side * side }, (_, at) => cell(at % side, Math.floor(at / side)));
  return `<layer name="${name}" width="${side}" height="${side}" ${attributes}><data encoding="csv">${data}</data></layer>`;
}

/** A square map with 16-pixel cells and the three tilesets. */
export const tmx = (side, layers, attributes = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" ${attributes} width="${side}" height="${side}" tilewidth="16" tileheight="16">${TILESETS}${layers}</map>`;

const LAYERS = `
 <imagelayer name="Sky" offsetx="4" offsety="6" opacity="0.5"><image source="tall tree #1.png" width="16" height="40"/></imagelayer>
 ${tiles("Ground", 8, (x, y) => ((x + y) % 7 ? 1 + ((x + 2 * y) % 4) + ((x + y) % 8) * 2 ** 29 : 0))}
 <group name="Upper" offsetx="4" offsety="-2" opacity="0.75">
  ${tiles("Trees", 8, (x, y) => (y === 3 && x % 3 === 1 ? 5 + (x > 5 ? 2 ** 29 : 0) : x === y ? 6 : 0), 'tintcolor="#80ffc0"')}
 </group>
 ${tiles("Hidden", 8, () => 1, 'visible="0"')}
 <objectgroup name="Things">
  <object id="1" gid="5" x="40" y="110" width="32" height="40"/>
  <object id="2" gid="${2 ** 31 + 3}" x="50" y="90" width="32" height="32"/>
  <object id="3" gid="2" x="90" y="70" width="16" height="32" rotation="90"/>
 </objectgroup>`;

const SHAPES = {
  orthogonal: 'orientation="orthogonal" renderorder="left-up"',
  isometric: 'orientation="isometric"',
  "staggered-x": 'orientation="staggered" staggeraxis="x" staggerindex="even"',
  "staggered-y": 'orientation="staggered" staggeraxis="y" staggerindex="odd"',
  "hexagonal-x": 'orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="odd"',
  "hexagonal-y": 'orientation="hexagonal" hexsidelength="6" staggeraxis="y" staggerindex="even"',
};

/** The attributes of a map of each shape. */
export const ORIENTATIONS = Object.entries(SHAPES);

/** Files by path. The sheet has a margin and spacing, and its fourth tile is animated. */
export const FILES = {
  ...Object.fromEntries(ORIENTATIONS.map(([name, attributes]) => [`${name}.tmx`, tmx(8, LAYERS, attributes)])),
  "sets/ground.tsx": `<tileset name="ground" tilewidth="16" tileheight="16" margin="1" spacing="2" tilecount="4" columns="2">
 <image source="../ground.png" width="36" height="36"/>
 <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="300"/></animation></tile>
</tileset>`,
  "ground.png": png(36, 36, (x, y) => marked(Math.floor(x / 18) + 2 * Math.floor(y / 18), (x % 18) - 1, (y % 18) - 1)),
  "tall tree #1.png": png(16, 40, (x, y) => (x < 8 || y < 16 ? [120, 80 + 4 * y, 160, 255] : [0, 0, 0, 0])),
  "keyed.png": png(16, 16, (x, y) => (x < 8 === y < 8 ? [255, 0, 255, 255] : [240, 240, 240, 255])),
};
