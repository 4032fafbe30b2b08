import { once } from "node:events";
import { createInterface } from "node:readline";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../hal/types.ts";
import { fromRgba } from "../../sim/hal/pixels.ts";
import { startParlour } from "./cli.ts";
import type { State } from "./driver.ts";
import { browserPath } from "./facilities.ts";

/** Starts `parlour sim` for this test, and gives its address. */
export async function startSimulator(...flags: string[]): Promise<string> {
  const server = startParlour(["sim", "--port", "0", "--no-open", ...flags]);
  const [line] = await once(createInterface(server.stdout), "line");
  return JSON.parse(line).address;
}

/** Call it in a suite, which then shares one Chromium. It gives a function that opens a fresh profile's tab. */
export function useChromium(flags: string[] = []) {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: browserPath(), args: ["--disable-gpu", ...flags] });
  });
  afterAll(() => browser.close());

  return async (options: BrowserContextOptions = {}) => {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return new SimulatorTab(page);
  };
}

export class SimulatorTab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(url: string) {
    await this.page.goto(url);
    await this.page.waitForFunction(() => "parlour" in globalThis);
    return this;
  }

  state(): Promise<State> {
    return this.page.evaluate("parlour.state()");
  }

  async waitFor(wanted: Partial<State>) {
    await expect.poll(() => this.state(), { timeout: 60_000 }).toMatchObject(wanted);
    return this.state();
  }

  /** Presses each key, and lets the console see it go down and come up. */
  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(5);
    }
  }

  async frames(count: number) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Where a pixel of the console's screen is on the page. */
  async placeOf(x: number, y: number): Promise<[number, number]> {
    const box = (await this.page.locator("#screen").boundingBox())!;
    return [box.x + ((x + 0.5) * box.width) / SCREEN_WIDTH, box.y + ((y + 0.5) * box.height) / SCREEN_HEIGHT];
  }

  /** What the canvas shows. */
  async pixels() {
    const url = await this.page
      .locator("#screen")
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const { default: sharp } = await import("sharp");
    return fromRgba(
      await sharp(Buffer.from(url.split(",")[1], "base64"))
        .ensureAlpha()
        .raw()
        .toBuffer(),
    );
  }

  message() {
    return this.page.locator("#message").textContent();
  }
}
