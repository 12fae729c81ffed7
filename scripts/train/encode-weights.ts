/** The JSON that `decodeWeights` reads. */
export function encodeWeights(weights: object): string {
  return JSON.stringify(weights, (_, value: unknown) =>
    ArrayBuffer.isView(value)
      ? { array: value.constructor.name, base64: new Uint8Array(value.buffer).toBase64() }
      : value,
  );
}
