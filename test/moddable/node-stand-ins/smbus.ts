import I2C from "../stand-ins/i2c.ts";

export default class SMBus extends I2C {
  readBuffer(register: number, into: ArrayBufferView) {
    this.writeRead(Uint8Array.of(register), into);
  }

  readUint8(register: number) {
    const value = new Uint8Array(1);
    this.readBuffer(register, value);
    return value[0];
  }
}
