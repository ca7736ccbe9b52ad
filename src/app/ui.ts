// restpoint/ui: what a game's view imports.

export { type Atlas, type AtlasFrame, asset, assetsPlugin, type Bundle, defineBundle } from "../../plugins/assets";
export { audioPlugin, type Sound } from "../../plugins/audio";
export { devicePlugin } from "../../plugins/device";
export { defineMessages, type I18n, i18nPlugin, type Markup } from "../../plugins/i18n";
export {
  type Action,
  type Binding,
  type GestureHandlers,
  type GesturePoint,
  type Input,
  inputPlugin,
  type RefusedPress,
  recognizeGestures,
} from "../../plugins/input";
export { cloudWords } from "../../plugins/notices";
export { type Platform, platformPlugin } from "../../plugins/platform";
export { markup, textPlugin } from "../../plugins/text";
export {
  AtlasImage,
  Button,
  type ButtonLook,
  Cards,
  CloudPanel,
  Countdown,
  controlsAt,
  Drag,
  type DragWords,
  Drop,
  defineView,
  download,
  FocusGroup,
  Gestures,
  MapImage,
  Match,
  MuteButton,
  Preload,
  type PropsAt,
  page,
  type Screen,
  type ScreenProps,
  Styled,
  TouchButton,
  Typewriter,
  uiPlugin,
  uiWords,
  useAnswer,
  useCovered,
  useFormats,
  useFx,
  useI18n,
  useInputGuard,
  useKeys,
  useLegal,
  useMatch,
  useMusic,
  useNow,
  useOptionalPlugin,
  usePlay,
  usePlugin,
  usePluginEvent,
  useRefusal,
  useSaveStatus,
  useSelector,
  useSim,
  useTimeLeft,
  useTimers,
  useWords,
  type View,
  type Words,
} from "../../plugins/ui";
export { EFFECT_PRESETS, type EffectOptions, type EffectPreset, effectsPlugin } from "../../plugins/visual-effects";
