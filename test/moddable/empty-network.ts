import { ENDINGS } from "../../hal/network-rules.ts";
import type { Closable, Network } from "../../hal/network-types.ts";
import { homeRouters, standInRadio } from "../support/network/radio.ts";

/** Wi-Fi that can be joined, with nobody on it, so that the network's screens open. It runs on XS too. */
export function emptyNetwork() {
  const radio = standInRadio(homeRouters());
  const due = new Set<() => void>();
  const soon = (callback: () => void): Closable => {
    due.add(callback);
    return { close: () => void due.delete(callback) };
  };
  const network: Network = {
    listen: (handlers) => soon(() => handlers.listening("10.0.0.1")),
    connect: (peer, handlers) => ({ peer, send() {}, ...soon(() => handlers.closed(ENDINGS.unreachable)) }),
    advertise: () => ({ close() {} }),
    browse: (changed) => soon(() => changed([{ name: "Gone", address: "10.0.0.2" }])),
    wifi: radio.wifi,
  };
  const advance = (milliseconds: number) => {
    radio.advance(milliseconds);
    for (const callback of [...due]) if (due.delete(callback)) callback();
  };
  return { network, advance };
}
