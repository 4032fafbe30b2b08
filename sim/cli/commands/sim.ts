import { Command } from "commander";
import { parsePort } from "../options.ts";
import { printJson, printNote } from "../output.ts";

interface SimOptions {
  readonly port: number;
  readonly camera?: string;
  readonly lan?: boolean;
  readonly open: boolean;
}

/** A browser keeps saves by address, so the port stays the same unless it is chosen. */
const DEFAULT_PORT = 8320;

export function simCommand(): Command {
  return new Command("sim")
    .description("open the simulator in a browser")
    .option("--port <n>", "serve it on this port, or on any free one for 0", parsePort, DEFAULT_PORT)
    .option("--camera <file>", "the photo that the camera sees (default: the webcam)")
    .option("--lan", "let the console host and join games on the local network")
    .option("--no-open", "only print the address")
    .action(async ({ port, camera, open }: SimOptions) => {
      const { serveSimulator } = await import("../../server/server.ts");
      const { rebuildOnChange } = await import("../../server/rebuilder.ts");
      const { openBrowser } = await import("../../server/open-browser.ts");
      const photo =
        camera === undefined ? null : await (await import("../../headless/photo.ts")).readPhoto(camera);
      const address = await serveSimulator({ port, photo, sockets: { "/changes": rebuildOnChange() } });
      await printJson({ address });
      printNote(`Parlour is at ${address} until you press Ctrl+C.`);
      if (open) openBrowser(address);
    });
}
