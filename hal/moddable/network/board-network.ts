import { ENDINGS, formatAddress, HANDSHAKE_MS, isIpAddress, parseAddress } from "../../network-rules.ts";
import type { Endpoint } from "../../network-rules.ts";
import type { Closable, Link, LinkHandlers, ListenHandlers, Network } from "../../network-types.ts";
import type { Flash } from "../../types.ts";
import { Discovery } from "./discovery.ts";
import { Pump } from "./pump.ts";
import type { Sdk } from "./sdk.ts";
import { TableServer } from "./table-server.ts";
import { BoardWifi } from "./wifi.ts";
import { Wire, WireSocket } from "./wire.ts";
import { WireLink } from "./wire-link.ts";

/** The board's `Network`. It opens nothing until it is used. */
export function createBoardNetwork(sdk: Sdk, flash: Flash, port: number): Network {
  const { Net, Timer } = sdk;
  const pump = new Pump(Timer);
  const discovery = new Discovery(sdk);

  /** Handlers are never called from inside a call. */
  function soon(run: () => void): Closable {
    let isWanted = true;
    Timer.set(() => isWanted && run(), 0);
    return { close: () => void (isWanted = false) };
  }

  function listen(handlers: ListenHandlers): Closable {
    const ip = Net.get("IP");
    if (!ip) return soon(() => handlers.failed(ENDINGS.offline));
    const page = flash.read("guest-page");
    let server: TableServer | null;
    try {
      server = new TableServer(sdk, pump, { port, page, accept: (link) => handlers.accept(link) });
    } catch {
      return soon(() => handlers.failed(`Port ${port} is in use.`));
    }
    discovery.port = server.port;
    const address = formatAddress(ip, server.port);
    const notice = soon(() => handlers.listening(address));
    return {
      close() {
        if (server === null) return;
        notice.close();
        server.close();
        server = discovery.port = null;
      },
    };
  }

  function connect(address: string, handlers: LinkHandlers): Link {
    const endpoint = parseAddress(address);
    if (endpoint && Net.get("IP")) return dial(endpoint, handlers);
    const ending = endpoint ? ENDINGS.offline : ENDINGS.badAddress;
    return { peer: address, send: () => undefined, ...soon(() => handlers.closed(ending)) };
  }

  function dial({ host, port }: Endpoint, handlers: LinkHandlers): Link {
    const wire = new Wire(sdk, pump);
    const socket = { io: WireSocket, from: { wire } };
    const link = new WireLink(sdk, wire, host, { host, port, socket, dns: { io: NoResolver } });
    link.handlers = handlers;
    wire.expireIn(HANDSHAKE_MS);
    const open = (address?: string): void =>
      address ? wire.open({ address, port }) : wire.abort(ENDINGS.unreachable);
    try {
      if (isIpAddress(host)) open(host);
      else Net.resolve(host, (_, address) => open(address));
    } catch {
      open();
    }
    return link;
  }

  return {
    listen,
    connect,
    advertise: (name) => discovery.advertise(name),
    browse: (changed) => discovery.browse(changed),
    wifi: new BoardWifi(sdk),
  };
}

/** The wire does the dialling, so the SDK's WebSocket has nothing to look up. */
class NoResolver {
  resolve({ host, onResolved }: { host: string; onResolved(host: string, address: string): void }): void {
    onResolved(host, host);
  }
}
