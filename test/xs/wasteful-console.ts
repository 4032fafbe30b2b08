import type { Hal } from "../../hal/types.ts";

/** Breaks every budget: it starts slowly, redraws for nothing, answers a key late, and hoards. */
export function boot({ display, input }: Hal) {
  const hoard: object[] = [];
  let heldFrames = 0;
  let spun = 0;
  const spin = (turns: number) => {
    for (let turn = 0; turn < turns; turn++) spun++;
  };
  const draw = () => {
    display.begin(0, 0, 320, 100);
    display.fill(heldFrames > 2 ? 0xffff : 0, 0, 0, 320, 100);
    display.end();
  };
  spin(100_000);
  return {
    frame() {
      heldFrames = input.read().switches === 0 ? 0 : heldFrames + 1;
      for (let count = 0; count < 100; count++) hoard.push({ bytes: new ArrayBuffer(200) });
      spin(10_000);
      draw();
    },
    // The bundler would remove waste that nothing reads.
    describe: () => ({ screen: "wasteful", hoarded: hoard.length, spun }),
    redrawAll: draw,
    drawNow: () => undefined,
    isWorking: () => false,
  };
}
