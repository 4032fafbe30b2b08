import { hardware, i2cKey } from "../hardware.ts";

interface Options {
  data: number;
  clock: number;
  port: number;
  address: number;
  hz: number;
}

/** Opening asks nothing of the device. Each transfer throws if it is not there. */
export default class I2C {
  readonly #key: string;

  constructor(options: Options) {
    const { i2cHandles } = hardware();
    this.#key = i2cKey(options, options.address);
    if (i2cHandles.has(this.#key)) throw new RangeError("duplicate address");
    if (!(options.hz > 0)) throw new RangeError("invalid hz");
    const buses = [...i2cHandles.values()];
    const samePins = buses.find(({ data, clock }) => data === options.data && clock === options.clock);
    if (samePins ? samePins.port !== options.port : buses.some(({ port }) => port === options.port)) {
      throw new Error("can't create bus");
    }
    if (!samePins) for (const pin of [options.data, options.clock]) hardware().claim(pin);
    i2cHandles.set(this.#key, options);
  }

  read(into: ArrayBufferView) {
    this.#device("read").read(bytesOf(into));
    return into.byteLength;
  }

  write(bytes: ArrayBufferView) {
    this.#device("write").write(bytesOf(bytes));
  }

  writeRead(bytes: ArrayBufferView, into: ArrayBufferView) {
    const device = this.#device("writeRead");
    device.write(bytesOf(bytes));
    device.read(bytesOf(into));
    return into.byteLength;
  }

  #device(transfer: string) {
    const circuit = hardware();
    const device = circuit.i2cDevices.get(this.#key);
    const glitch = circuit.i2cGlitches > 0;
    circuit.i2cTransfers++;
    if (glitch) circuit.i2cGlitches--;
    if (!device || glitch) throw new Error(`${transfer} failed`);
    return device;
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView) {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
