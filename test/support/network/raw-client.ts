import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { parseAddress } from "../../../hal/network-rules.ts";
import { until } from "./recorders.ts";

export const OPCODES = { continuation: 0, text: 1, binary: 2, ping: 9 };

/** A bare TCP connection to a test's own table, for what no proper client would send. */
export async function rawClient(address: string) {
  const { host, port } = parseAddress(address)!;
  const socket = connect({ host, port, noDelay: true });
  const client = { socket, received: "", isClosed: false };
  socket.on("data", (bytes) => (client.received += bytes.toString("latin1")));
  socket.on("error", () => socket.destroy()).on("close", () => (client.isClosed = true));
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return client;
}

export async function rawUpgrade(address: string, headers: Record<string, string> = {}, path = "/") {
  const client = await rawClient(address);
  const lines = Object.entries({
    Host: address,
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
    ...headers,
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  client.socket.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
  await until(() => client.received.includes("\r\n\r\n") || client.isClosed);
  return Object.assign(client, { status: Number(client.received.split(" ")[1]) });
}

export function maskedFrame(opcode: number, payload: string | Buffer, isFinal = true) {
  const bytes = Buffer.from(payload);
  const mask = [0x11, 0x22, 0x44, 0x88];
  const length = bytes.length < 126 ? [0x80 | bytes.length] : [0xfe, bytes.length >> 8, bytes.length & 0xff];
  const masked = bytes.map((byte, index) => byte ^ mask[index % 4]);
  return Buffer.concat([Buffer.from([(isFinal ? 0x80 : 0) | opcode, ...length, ...mask]), masked]);
}
