import { BadStart } from "../../firmware/boot.ts";
import { type Flash, type Levels, SWITCHES, type SwitchName } from "../../hal/types.ts";
import { flashOver } from "../hal/flash-files.ts";
import { BRIDGE_PATH } from "../network/bridge-messages.ts";
import { BridgeNetwork } from "../network/bridge-network.ts";
import { wireCameraBar } from "./camera-bar.ts";
import { DamageOverlay } from "./damage-overlay.ts";
import { byId, tell } from "./dom.ts";
import { pumpFrames } from "./frame-pump.ts";
import { Gamepads } from "./gamepads.ts";
import { InputQueue } from "./input-queue.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { wireMakerTools } from "./maker-tools.ts";
import { listenToButtons, listenToTouches } from "./pointer.ts";
import { Screen } from "./screen.ts";
import { Simulator } from "./simulator.ts";
import { CHANGES_PATH, type Rebuilt, type SiteConfig } from "./site-config.ts";

/** The top bar and the case. A short window must scroll to the tools, but keeps a large screen. */
const HEIGHT_AROUND_SCREEN = 142;

main().catch((error: Error) => tell(`The simulator could not start. ${error.message}`));

async function main(): Promise<void> {
  const screen = new Screen(byId("screen"));
  wirePage(screen);
  const config = (await (await fetchFile("config.json")).json()) as SiteConfig;
  if (config.reload) reloadWhenRebuilt();

  const flash = await fetchFlash(config.flash);
  const network = config.lan ? new BridgeNetwork(() => socketTo(BRIDGE_PATH)) : null;
  const simulator = new Simulator({ screen, flash, network, tell });
  const overlay = new DamageOverlay(screen, byId("damage"), byId("bus-time"));
  const photo = config.camera ? new Uint16Array(await (await fetchFile("camera.bin")).arrayBuffer()) : null;
  wireCameraBar(simulator, photo);
  wireMakerTools(simulator, screen, overlay);

  const input = new InputQueue();
  const gamepads = new Gamepads();
  listenToKeyboard(input);
  listenToTouches(screen.canvas, input);
  listenToButtons(input);

  powerOn(simulator);
  const frame = (): void => {
    const levels = input.next();
    gamepads.addTo(levels);
    lightButtons(levels);
    overlay.beginFrame();
    simulator.frame(levels);
  };
  pumpFrames(frame, () => {
    screen.present();
    overlay.present();
  });
  // For the browser's console and for tests.
  Object.assign(globalThis, { parlour: { state: () => simulator.describe() } });
}

function wirePage(screen: Screen): void {
  const fit = (): void => {
    const { clientWidth, clientHeight } = document.documentElement;
    const beside = parseFloat(getComputedStyle(byId("console")).getPropertyValue("--width-around-screen"));
    screen.fit(clientWidth - beside, clientHeight - HEIGHT_AROUND_SCREEN);
  };
  fit();
  addEventListener("resize", fit);
  byId("message").addEventListener("click", () => tell(""));
  // A control that was clicked must not keep the keyboard from the console.
  addEventListener("click", ({ detail }) => {
    if (detail > 0) setTimeout(() => (document.activeElement as HTMLElement | null)?.blur());
  });
}

function powerOn(simulator: Simulator): void {
  try {
    simulator.powerOn(new URLSearchParams(location.search).get("start") ?? undefined);
  } catch (error) {
    if (!(error instanceof BadStart)) throw error;
    tell(error.message);
    simulator.powerOn();
  }
}

function lightButtons({ switches }: Levels): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-switch]")) {
    button.classList.toggle("down", (switches & SWITCHES[button.dataset.switch as SwitchName]) !== 0);
  }
}

function reloadWhenRebuilt(): void {
  socketTo(CHANGES_PATH).addEventListener("message", ({ data }) => {
    const { failure } = JSON.parse(data as string) as Rebuilt;
    if (failure === null) location.reload();
    else tell(failure);
  });
}

function socketTo(path: string): WebSocket {
  return new WebSocket(`ws://${location.host}${path}`);
}

async function fetchFlash(names: readonly string[]): Promise<Flash> {
  const contents = await Promise.all(
    names.map(async (name) => (await fetchFile(`flash/${name}.bin`)).arrayBuffer()),
  );
  return flashOver((name) => contents[names.indexOf(name)], "little-endian");
}

async function fetchFile(path: string): Promise<Response> {
  if (location.protocol === "file:") throw new Error("Its files must come from a web server.");
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The server has no ${path}.`);
  return response;
}
