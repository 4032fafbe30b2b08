/** Like the SDK's, it hands back the buffer itself, with the font's measures added. */
export default function parseBMF(metrics: ArrayBuffer) {
  const view = new DataView(metrics);
  if (view.getUint32(0) !== 0x424d4603) throw new Error("Invalid BMF header");
  const commonBlock = 9 + view.getUint32(5, true);
  return Object.assign(metrics, { height: view.getUint16(commonBlock + 5, true) });
}
