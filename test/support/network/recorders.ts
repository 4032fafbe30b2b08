import { onTestFinished, vi } from "vitest";
import type { Link, LinkHandlers, Network } from "../../../hal/network-types.ts";

export const until = (condition: () => unknown, timeout = 20_000) =>
  vi.waitUntil(condition, { timeout, interval: 5 });

export const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Keeps all that one end of a link is told. */
export class Heard implements LinkHandlers {
  link!: Link;
  readonly messages: string[] = [];
  readonly endings: string[] = [];

  message(message: string) {
    this.messages.push(message);
  }

  closed(reason: string) {
    this.endings.push(reason);
  }
}

export function dial(network: Network, address: string) {
  const heard = new Heard();
  heard.link = network.connect(address, heard);
  return heard;
}

export async function openTable(network: Network, greet?: (link: Link) => void) {
  const guests: Heard[] = [];
  let address = "";
  const listener = network.listen({
    listening: (given) => (address = given),
    failed: (reason) => {
      throw new Error(reason);
    },
    accept(link) {
      const heard = Object.assign(new Heard(), { link });
      guests.push(heard);
      greet?.(link);
      return heard;
    },
  });
  onTestFinished(() => listener.close());
  await until(() => address);
  return { address, guests, close: () => listener.close() };
}
