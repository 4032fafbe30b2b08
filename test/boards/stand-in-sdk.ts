// An SDK and an ESP-IDF in name only, whose tools note how they were called and leave what the real ones would.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../support/cli.ts";

const MCCONFIG = String.raw`#!/bin/sh
echo "mcconfig $* $UPLOAD_PORT" >> "$MODDABLE/calls"
place="esp32/$(basename "$2")/release/$(basename "$PWD")"
mkdir -p "$4/bin/$place"
case "$*" in
  *"-t build"*) [ "$FAILS" = idf ] || for part in bootloader partition-table xs_esp32; do echo "$*" > "$4/bin/$place/$part.bin"; done ;;
  *"-t deploy"*) [ "$FAILS" != upload ] ;;
  *) mkdir -p "$4/tmp/$place/modules" && printf 12345 > "$4/tmp/$place/modules/main.xsb" ;;
esac
`;
const MAKE = '#!/bin/sh\necho "$LINKER_SAYS"\n';

export function standInSdk({ version = "8.2.3", idf = [6, 0], hasTools = true } = {}) {
  const folder = scratchFolder();
  const put = (path: string, content: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  };
  put("tools/VERSION", `${version}\n`);
  put(
    "idf/tools/cmake/version.cmake",
    `set(IDF_VERSION_MAJOR ${idf[0]})\nset(IDF_VERSION_MINOR ${idf[1]})\n`,
  );
  for (const host of hasTools ? ["lin", "mac"] : []) {
    put(`build/bin/${host}/release/mcconfig`, MCCONFIG);
    put(`build/bin/${host}/release/make`, MAKE);
  }
  const log = join(folder, "calls");
  return {
    env: { MODDABLE: folder, IDF_PATH: join(folder, "idf") },
    calls: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []),
  };
}
