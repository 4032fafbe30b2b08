import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../hal/types.ts";
import { hardware } from "../hardware.ts";

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The window of the SDK's simulator. On Node a test gives only its format. */
declare const screen: {
  pixelFormat: number;
  begin?(area: Area): void;
  send?(pixels: ArrayBuffer, offset: number, byteLength: number): void;
  end?(): void;
};

/** Keeps what Poco sends, as a display controller does, and shows it in the simulator's window. */
export default class Panel {
  readonly width = SCREEN_WIDTH;
  readonly height = SCREEN_HEIGHT;
  readonly pixelFormat = screen.pixelFormat;
  #rowStart = 0;
  #rowLength = 0;

  constructor() {
    hardware().opened.push("panel");
  }

  get async() {
    return true;
  }

  command(id: number, data: Uint8Array = new Uint8Array()) {
    hardware().panelCommands.push([id, ...data]);
  }

  begin(area: Area) {
    this.#rowStart = area.y * SCREEN_WIDTH + area.x;
    this.#rowLength = area.width;
    screen.begin?.(area);
  }

  /** Poco sends whole rows. */
  send(pixels: ArrayBuffer, offset: number, byteLength: number) {
    const { panel } = hardware();
    for (let at = offset; at < offset + byteLength; at += this.#rowLength * 2) {
      panel.set(new Uint16Array(pixels, at, this.#rowLength), this.#rowStart);
      this.#rowStart += SCREEN_WIDTH;
    }
    screen.send?.(pixels, offset, byteLength);
  }

  end() {
    screen.end?.();
  }
}
