// The same scenes in Excalibur, with shared graphics and no physics.
import * as ex from "excalibur";
import * as shared from "./frame-scenes";

const { WIDTH: width, HEIGHT: height, SIDE, FRAMES } = shared;

class Mover extends ex.Actor {
  override onPreUpdate(): void {
    this.pos.x = shared.moved(this.pos.x);
  }
}

export default async function ({ scene, size }: shared.Show): Promise<shared.Frames> {
  const backgroundColor = ex.Color.fromHex(shared.BACKGROUND);
  const quiet = { suppressPlayButton: true, suppressConsoleBootMessage: true };
  const engine = new ex.Engine({ width, height, backgroundColor, antialiasing: false, physics: false, ...quiet });
  const image = new ex.ImageSource(shared.drawAtlas().toDataURL());
  await image.load();
  const grid = { rows: 1, columns: FRAMES, spriteWidth: SIDE, spriteHeight: SIDE };
  const sheet = ex.SpriteSheet.fromImageSource({ image, grid });
  await engine.start();
  await new Promise((shown) => engine.once("postframe", shown));
  const clock = engine.debug.useTestClock();
  const { currentScene } = engine;
  if (scene === "map") {
    const map = new ex.TileMap({ rows: size, columns: size, tileWidth: SIDE, tileHeight: SIDE });
    for (const tile of map.tiles) tile.addGraphic(sheet.getSprite(shared.tileAt(tile.x, tile.y), 0));
    currentScene.add(map);
    let frame = 0;
    currentScene.on("preupdate", () => {
      const { x, y } = shared.lookAt(frame++);
      currentScene.camera.pos = ex.vec(x, y);
    });
  } else {
    for (let i = 0; i < size; i++) {
      const { x, y } = shared.seat(i);
      const pos = ex.vec(x, y);
      const mover = new Mover({ pos, collisionType: ex.CollisionType.PreventCollision });
      mover.graphics.use(sheet.getSprite(i % FRAMES, 0));
      currentScene.add(mover);
    }
  }
  return shared.framesOf(engine.canvas, () => clock.step(1000 / 60));
}
