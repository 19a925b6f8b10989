/** Runs beside the engine, which calls the decoder in the middle of an answer. The next call runs an `unreachable` there. */
export function setTrap(): void {
  const module = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEACAEACgUBAwAACw=="), (byte) => byte.charCodeAt(0));
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = () => {
    TextDecoder.prototype.decode = decode;
    return String(new WebAssembly.Instance(new WebAssembly.Module(module)));
  };
}
