import type { MenuItem } from "../../widgets/menu.ts";
import { MenuPage } from "../../widgets/menu-page.ts";
import { switchItem } from "../../widgets/setting-items.ts";
import { Calibration } from "./calibration.ts";

export class StickPage extends MenuPage {
  readonly name = "hardware/stick";
  protected readonly title = "Set up the stick";

  protected items(): MenuItem[] {
    const { system } = this;
    const { settings } = system;
    const help = "Calibrating sets this for you.";
    return [
      {
        label: "Calibrate",
        value: settings.values.stickCentre ? "Done" : undefined,
        help: "Finds the stick's centre, and which way round it is.",
        choose: () => system.scenes.push(new Calibration(system)),
      },
      switchItem(settings, "flipX", { label: "Flip left and right", help }),
      switchItem(settings, "flipY", { label: "Flip up and down", help }),
      switchItem(settings, "swapAxes", { label: "Swap the axes", help }),
      {
        label: "Reset",
        help: "Forgets the calibration and the flips.",
        choose: () => settings.change({ stickCentre: null, flipX: false, flipY: false, swapAxes: false }),
      },
    ];
  }
}
