import { describe, expect, test } from "vitest";
import { ENDINGS } from "../../../hal/network-rules.ts";
import { GUARANTEED_LINKS, MAX_MESSAGE_BYTES } from "../../../hal/network-types.ts";
import type { Link, Network } from "../../../hal/network-types.ts";
import { dial, openTable, pause, until } from "../../support/network/recorders.ts";

type Pair = { host: Network; guest: Network };

/** What `hal/network-types.ts` promises, between a host and a guest that may be of different kinds. */
export function describeLinks(name: string, makePair: () => Pair | Promise<Pair>) {
  async function setUp(greet?: (link: Link) => void) {
    const { host, guest } = await makePair();
    const table = await openTable(host, greet);
    return { table, join: (address = table.address) => dial(guest, address) };
  }

  describe(name, () => {
    test("carries whole messages both ways, in order, even those sent before it opened", async () => {
      const { table, join } = await setUp((link) => link.send("welcome"));
      const lengths = [0, 1, 125, 126, 127, 1537, MAX_MESSAGE_BYTES];
      const sent = [...lengths.map((length) => "abcdefg".repeat(600).slice(0, length)), "Zoë 🦉 \u2028"];
      const guest = join();
      for (const message of sent) guest.link.send(message);
      await until(() => table.guests[0]?.messages.length === sent.length);
      expect(table.guests[0].messages).toEqual(sent);
      expect(table.guests[0].link.peer).toMatch(/^\d+\.\d+\.\d+\.\d+$/);

      for (const message of sent) table.guests[0].link.send(message);
      await until(() => guest.messages.length > sent.length);
      expect(guest.messages).toEqual(["welcome", ...sent]);
    });

    test("a guest's close sends what is waiting, tells the host once, and tells the guest nothing", async () => {
      const { table, join } = await setUp((link) => link.send("too late"));
      const guest = join();
      guest.link.send("last words");
      guest.link.close();
      guest.link.send("never");
      guest.link.close();
      await until(() => table.guests[0]?.endings.length);
      await pause(50);
      expect(table.guests).toMatchObject([{ messages: ["last words"], endings: [ENDINGS.closed] }]);
      expect(guest).toMatchObject({ messages: [], endings: [] });
    });

    test("a host can refuse with a message while it accepts", async () => {
      const { table, join } = await setUp((link) => {
        link.send("full");
        link.close();
      });
      const guest = join();
      guest.link.send("hello");
      await until(() => guest.endings.length);
      expect(guest).toMatchObject({ messages: ["full"], endings: [ENDINGS.closed] });
      expect(table.guests).toMatchObject([{ messages: [], endings: [] }]);
    });

    test("closing the listener closes its links after their last messages, and frees the address", async () => {
      const { table, join } = await setUp();
      const guest = join();
      await until(() => table.guests.length);
      table.guests[0].link.send("x".repeat(MAX_MESSAGE_BYTES));
      table.close();
      await until(() => guest.endings.length);
      expect(guest.messages).toHaveLength(1);
      expect(table.guests[0].endings).toEqual([]);

      const late = join();
      await until(() => late.endings.length);
      expect(late.endings).toEqual([ENDINGS.unreachable]);
    });

    test("a message one byte too long closes the link, in either direction", async () => {
      const tooLong = "é".repeat(MAX_MESSAGE_BYTES / 2) + "!";
      const { table, join } = await setUp();
      join().link.send(tooLong);
      await until(() => table.guests[0]?.endings.length);
      expect(table.guests[0]).toMatchObject({ messages: [], endings: [ENDINGS.oversized] });

      const guest = join();
      await until(() => table.guests[1]);
      table.guests[1].link.send(tooLong);
      await until(() => guest.endings.length);
      expect(guest).toMatchObject({ messages: [], endings: [ENDINGS.oversized] });
    });

    test.each(["", "two words", "127.0.0.1:0", "127.0.0.1:65536", "127.0.0.1:80:80", "127.0.0.1/path"])(
      "the address %j ends the link, but not from inside the call",
      async (address) => {
        const { join } = await setUp();
        const guest = join(address);
        guest.link.send("hello");
        expect(guest.endings).toEqual([]);
        await until(() => guest.endings.length);
        expect(guest.endings).toEqual([ENDINGS.badAddress]);
      },
    );

    test("keeps the guaranteed number of links apart", async () => {
      const { table, join } = await setUp();
      const guests = [];
      for (let index = 0; index < GUARANTEED_LINKS; index++) {
        guests.push(join());
        guests[index].link.send(`guest ${index}`);
        await until(() => table.guests[index]?.messages.length);
      }
      for (const { link, messages } of table.guests) link.send(`hello ${messages[0]}`);
      for (const [index, guest] of guests.entries()) {
        await until(() => guest.messages.length);
        expect(guest.messages).toEqual([`hello guest ${index}`]);
      }
    });
  });
}
