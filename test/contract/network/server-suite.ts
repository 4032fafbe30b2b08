import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENDINGS, HANDSHAKE_MS, HEARTBEAT_MS, PULSE_PATH, SILENT_BEATS } from "../../../hal/network-rules.ts";
import { MAX_MESSAGE_BYTES } from "../../../hal/network-types.ts";
import type { Link, Network } from "../../../hal/network-types.ts";
import { maskedFrame, OPCODES, rawClient, rawUpgrade } from "../../support/network/raw-client.ts";
import { dial, openTable, pause, until } from "../../support/network/recorders.ts";

const PAGE = randomBytes(60_000).toString("hex");
const { text, binary, continuation, ping } = OPCODES;

const JUNK_REQUESTS = {
  "another protocol": "SSH-2.0-Junk\r\n",
  "an endless line": "GET /" + "a".repeat(100_000),
  "endless headers": "GET / HTTP/1.1\r\n" + "name: value\r\n".repeat(1000),
};

const JUNK_FRAMES: Record<string, [Buffer, string]> = {
  "a binary message": [maskedFrame(binary, "abc"), ENDINGS.junk],
  "text that is not UTF-8": [maskedFrame(text, Buffer.from([0xff, 0xfe])), ENDINGS.junk],
  "an unknown opcode": [maskedFrame(5, "abc"), ENDINGS.junk],
  "a long ping": [maskedFrame(ping, "a".repeat(200)), ENDINGS.junk],
  "a continuation of nothing": [maskedFrame(continuation, "abc"), ENDINGS.junk],
  "the header of a gigabyte": [Buffer.from("81ff000000004000000000000000", "hex"), ENDINGS.oversized],
  "fragments that add up to too much": [
    Buffer.concat([maskedFrame(text, "a".repeat(4000), false), maskedFrame(continuation, "a".repeat(97))]),
    ENDINGS.oversized,
  ],
};

/** What a table on real sockets does with all that can reach its port. */
export function describeServer(
  name: string,
  makeNetwork: (page: Uint8Array) => Network | Promise<Network>,
  limits: { links: number; callers: number },
) {
  async function setUp(greet?: (link: Link) => void) {
    const network = await makeNetwork(gzipSync(PAGE));
    const table = await openTable(network, greet);
    async function expectRoomForGuest() {
      const guest = dial(network, table.address);
      guest.link.send("a good guest");
      await until(() => guest.endings.length || table.guests.at(-1)?.messages[0] === "a good guest");
      expect(guest.endings).toEqual([]);
      return guest;
    }
    return { ...table, expectRoomForGuest };
  }

  async function beat(count: number) {
    for (let done = 0; done < count; done++) {
      vi.advanceTimersByTime(HEARTBEAT_MS);
      await pause(100);
    }
  }

  function fakeHeartbeats() {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
  }

  describe(name, () => {
    test("serves the page to five phones at once, and nothing else", async () => {
      const { address } = await setUp();
      const headers = { cookie: "c".repeat(2000) };
      const pages = await Promise.all(
        [1, 2, 3, 4, 5].map(() => fetch(`http://${address}/?from=qr`, { headers })),
      );
      for (const page of pages) {
        expect(page.headers.get("content-type")).toBe("text/html; charset=utf-8");
        expect((await page.text()) === PAGE).toBe(true);
      }
      expect((await fetch(`http://${address}/favicon.ico`)).status).toBe(404);
      expect((await fetch(`http://${address}/`, { method: "DELETE" })).status).toBe(404);
    });

    test("takes a WebSocket from its own page, and from no other site", async () => {
      const { address, guests } = await setUp();
      const rebound = `games.example:${address.split(":")[1]}`;
      const others: Record<string, string>[] = [
        { Origin: "http://games.example" },
        { Origin: "null" },
        { Origin: "http://127.0.0.1:1" },
        { Origin: `http://${"long.".repeat(60)}example` },
        { Origin: `http://${rebound}`, Host: rebound },
      ];
      for (const headers of others) expect((await rawUpgrade(address, headers)).status).toBe(403);
      expect((await rawUpgrade(address, { "Sec-WebSocket-Version": "7" })).status).toBe(400);
      expect(guests).toEqual([]);
      expect((await rawUpgrade(address, { Origin: `http://${address}` })).status).toBe(101);
    });

    test("reassembles a message that comes in fragments, byte by byte, round a ping", async () => {
      const { address, guests } = await setUp();
      const { socket } = await rawUpgrade(address);
      const owl = Buffer.from("an 🦉 at the door");
      const frames = [
        maskedFrame(text, owl.subarray(0, 5), false),
        maskedFrame(ping, ""),
        maskedFrame(continuation, owl.subarray(5)),
      ];
      for (const byte of Buffer.concat(frames)) {
        socket.write(Buffer.of(byte));
        await pause(5);
      }
      await until(() => guests[0].messages.length);
      expect(guests[0].messages).toEqual([owl.toString()]);
    });

    test.each(Object.entries(JUNK_REQUESTS))("hangs up on %s", async (_, junk) => {
      const table = await setUp();
      const client = await rawClient(table.address);
      client.socket.write(junk);
      await until(() => client.isClosed, HANDSHAKE_MS - 500);
      await table.expectRoomForGuest();
    });

    test.each(Object.entries(JUNK_FRAMES))("closes a link that sends %s", async (_, [junk, ending]) => {
      const table = await setUp();
      const client = await rawUpgrade(table.address);
      client.socket.write(junk);
      await until(() => client.isClosed && table.guests[0].endings.length);
      expect(table.guests[0]).toMatchObject({ messages: [], endings: [ending] });
      await table.expectRoomForGuest();
    });

    test("idle connections from a guest's own address are bounded, do not lock it out, and time out", async () => {
      const table = await setUp();
      const idlers: { isClosed: boolean }[] = [];
      for (let count = 0; count < limits.callers + 5; count++) idlers.push(await rawClient(table.address));
      const guest = await table.expectRoomForGuest();
      await until(() => idlers.filter(({ isClosed }) => isClosed).length >= 5, HANDSHAKE_MS / 2);
      await until(() => idlers.every(({ isClosed }) => isClosed), 2 * HANDSHAKE_MS);
      expect(guest.endings).toEqual([]);
    });

    test("a newcomer displaces a link that was never spoken to, and no other", async () => {
      const table = await setUp();
      const seated = await table.expectRoomForGuest();
      table.guests[0].link.send("your seat");
      for (let count = 1; count < limits.links; count++) await rawUpgrade(table.address);
      await table.expectRoomForGuest();
      await until(() => table.guests[1].endings.length);
      expect(table.guests.flatMap(({ endings }) => endings)).toEqual([ENDINGS.crowded]);

      for (const { link } of table.guests) link.send("your seat");
      expect((await rawUpgrade(table.address)).status).toBe(503);
      expect(seated.endings).toEqual([]);
    });

    test("a flood from one link does not keep another waiting", async () => {
      const table = await setUp();
      const { socket } = await rawUpgrade(table.address);
      socket.write(Buffer.concat(Array(20_000).fill(maskedFrame(text, "flood"))));
      await table.expectRoomForGuest();
      expect(table.guests[0].messages.length).toBeLessThan(20_000);
    });

    test("closes a link whose peer never reads", async () => {
      const { address, guests } = await setUp();
      (await rawUpgrade(address)).socket.pause();
      await until(() => guests.length);
      // The operating system takes megabytes before anything has to wait.
      for (let count = 0; count < 4000; count++) guests[0].link.send("x".repeat(MAX_MESSAGE_BYTES));
      expect(guests[0].endings).toEqual([]);
      await until(() => guests[0].endings.length);
      expect(guests[0].endings).toEqual([ENDINGS.notReading]);
    });

    test("notices a vanished peer, keeps a quiet one, and gives a pulse to those who ask", async () => {
      fakeHeartbeats();
      const table = await setUp();
      const vanished = await rawUpgrade(table.address);
      const phone = await rawUpgrade(table.address, {}, PULSE_PATH);
      const quiet = await table.expectRoomForGuest();
      await beat(SILENT_BEATS + 1);
      expect(table.guests.map(({ endings }) => endings)).toEqual([[ENDINGS.silent], [ENDINGS.silent], []]);
      expect(quiet).toMatchObject({ messages: [], endings: [] });
      expect(phone.received).toContain("\x82\x00");
      expect(vanished.received).not.toContain("\x82\x00");
    });
  });
}
