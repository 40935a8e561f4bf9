import { readSettingInfo, type SettingInfo } from './catalogue.js';
import type { Core } from './core.js';
import { refuse } from './errors.js';
import { SETTING_INFO } from './generated/abi.js';
import type { SettingName, SettingValues, StyleName } from './generated/settings.js';
import { Resource, addressIn } from './resource.js';

const infos = new Map<string, SettingInfo>();

/** Every tunable number. Any number of characters may share one, and it may change between ticks. */
export class Settings extends Resource {
  /** @internal */
  static create(core: Core, style: string): Settings {
    const address = core.c.gait_settings_create(core.putText('the style', style), 0, core.error);
    return new Settings(core, 'settings object', address, null, core.c.gait_settings_destroy);
  }

  /** @internal */
  static partOf(owner: Resource, address: number): Settings {
    return new Settings(owner.core, 'settings object', address, owner, null);
  }

  /** The style that the values started from. Setting it replaces every value. */
  get style(): StyleName {
    return this.core.text(this.core.c.gait_settings_style(this.address)) as StyleName;
  }

  set style(style: StyleName) {
    const { core } = this;
    core.check(core.c.gait_settings_set_style(this.address, core.putText('the style', style), core.error));
  }

  get<Name extends SettingName>(name: Name): SettingValues[Name] {
    const { core } = this;
    const info = this.#find(name);
    core.check(core.c.gait_settings_get_id(this.address, info.id, core.result, core.error));
    const value = core.data.getFloat64(core.result, true);
    return (
      info.type === 'flag' ? value !== 0 : info.type === 'mode' ? info.modes[value] : value
    ) as SettingValues[Name];
  }

  set<Name extends SettingName>(name: Name, value: SettingValues[Name]): void {
    const { core } = this;
    const info = this.#find(name);
    const given: unknown = value;
    if (typeof given === 'string') {
      const at = core.putText(name, `${info.name} ${given}`);
      core.bytes[at + info.name.length] = 0;
      core.check(core.c.gait_settings_set_text(this.address, at, at + info.name.length + 1, core.error));
    } else if (typeof given === 'number' || typeof given === 'boolean') {
      // JavaScript's bit operators give a mask with layer 31 as a negative number.
      const signedMask = info.type === 'mask' && given === (Number(given) | 0);
      core.check(
        core.c.gait_settings_set_id(this.address, info.id, signedMask ? given >>> 0 : Number(given), core.error),
      );
    } else refuse(name, given, 'a number, a boolean or the name of a mode');
  }

  /** Sets all of these values or, if one is refused, none. */
  assign(values: Partial<SettingValues>): void {
    const draft = Settings.create(this.core, 'plain');
    try {
      draft.copyFrom(this);
      for (const [name, value] of Object.entries(values)) draft.set(name as SettingName, value);
      this.copyFrom(draft);
    } finally {
      draft.dispose();
    }
  }

  copyFrom(other: Settings): void {
    const { core } = this;
    core.check(core.c.gait_settings_copy(this.address, addressIn(core, 'the settings', other, Settings), core.error));
  }

  /** Loads a profile, as text or as a file's bytes. One that names no style is laid over the present values. */
  load(profile: string | Uint8Array): void {
    const { core } = this;
    const bytes = typeof profile === 'string' ? new TextEncoder().encode(profile) : profile;
    core.check(core.c.gait_settings_load(this.address, core.putBytes('the profile', bytes), bytes.length, core.error));
  }

  /** A commented profile of every setting, which loads back to the same bits. */
  print(): string {
    const { core } = this;
    const size = core.c.gait_settings_print(this.address, 0, 0) + 1;
    const at = core.buffer(size);
    core.c.gait_settings_print(this.address, at, size);
    return core.text(at);
  }

  /** Throws if values contradict each other. Gait plays on regardless, with the nearest that make sense. */
  check(): void {
    this.core.check(this.core.c.gait_settings_check(this.address, this.core.error));
  }

  #find(name: string): SettingInfo {
    const { core } = this;
    let info = infos.get(name);
    if (!info) {
      core.check(core.c.gait_setting_find(core.putText('the name', name), core.blank(SETTING_INFO.bytes), core.error));
      infos.set(name, (info = readSettingInfo(core, core.result)));
    }
    return info;
  }
}
