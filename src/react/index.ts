// restpoint/react: what a game that React draws imports.
export { type Atlas, readAtlas } from "../../plugins/assets";
export { inputPlugin } from "../../plugins/input";
export { cloudWords, uiWords, type Words } from "../../plugins/notices";
export {
  type Rest,
  useAnswer,
  useApp,
  useFx,
  useLegal,
  useMatch,
  usePlay,
  useRefusal,
  useRest,
  useSaveStatus,
  useSelector,
  useTimeLeft,
} from "./hooks";
export { AtlasImage, MapImage } from "./images";
export { Match, type MatchProps } from "./match";
export { CloudPanel, SaveFileButtons } from "./notices";
export { type OnlineStatus, useOnline } from "./online";
export { GameProvider, type GameProviderProps } from "./provider";
