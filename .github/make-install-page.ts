import { buildInstallPage } from "../sim/flash/install-page.ts";
import { built } from "../sim/paths.ts";

await buildInstallPage(built("install-page"));
