import { MAX_VOLUME, SPEEDS, type SettingValues } from "../system/settings.ts";
import { cycle, type MenuItem } from "../widgets/menu.ts";
import { MenuPage } from "../widgets/menu-page.ts";

const SPEED_NAMES = { slow: "Slow", normal: "Normal", fast: "Fast" } as const;

type Switch = {
  [Name in keyof SettingValues]: SettingValues[Name] extends boolean ? Name : never;
}[keyof SettingValues];

export class SettingsPage extends MenuPage {
  readonly name = "settings";
  protected readonly title = "Settings";

  protected items(): MenuItem[] {
    const { settings, hal } = this.system;
    const { volume, speed } = settings.values;
    const items: MenuItem[] = [
      {
        label: "Volume",
        value: volume === 0 ? "Off" : `${volume} of ${MAX_VOLUME}`,
        help: "Left and right change a setting. It is kept at once.",
        adjust: (step) => settings.change({ volume: (volume + step + MAX_VOLUME + 1) % (MAX_VOLUME + 1) }),
      },
      {
        label: "Animation",
        value: SPEED_NAMES[speed],
        help: "How quickly tiles slide and computer players move.",
        adjust: (step) => settings.change({ speed: cycle(SPEEDS, speed, step) }),
      },
      this.toggle(
        "moveTiles",
        "A direction moves",
        "In Grid Shuffle, push the hole, or a tile into it.",
        "The tile",
        "The hole",
      ),
      this.toggle(
        "tileNumbers",
        "Tile numbers",
        "Tiles that look alike get numbers anyway.",
        "Always",
        "If needed",
      ),
      this.toggle("safeColours", "Colour-blind colours", "Pawn colours that are easier to tell apart."),
    ];
    if (hal.input.readTilt) {
      items.push(
        this.toggle("tilt", "Tilt to steer", "The way that you hold the console now becomes level."),
      );
    }
    return items;
  }

  private toggle(setting: Switch, label: string, help: string, on = "On", off = "Off"): MenuItem {
    const { settings } = this.system;
    const isOn = settings.values[setting];
    return { label, help, value: isOn ? on : off, adjust: () => settings.change({ [setting]: !isOn }) };
  }
}
