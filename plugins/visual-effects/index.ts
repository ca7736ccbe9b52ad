// Particles and weather for scenes, and the plugin that plays hints over any view.
export { AmbientField, type AmbientFieldOptions, type Weather } from "./ambient-field";
export { Particles, type ParticlesOptions } from "./particles";
export { effectsPlugin, type VisualEffects } from "./plugin";
export { type EffectOptions, PRESETS as EFFECT_PRESETS, type Preset as EffectPreset } from "./presets";
export type { ParticleShape, ParticleStyle } from "./style";
