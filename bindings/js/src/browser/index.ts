export { DEFAULT_BINDINGS, type Bindings } from './bindings.js';
export { Devices, type DevicesOptions } from './devices.js';
export type { TouchButton } from './touch.js';
