const bytes = new Uint8Array([1, 256, -1, 3.9]);
console.log(bytes.join(), new Uint8ClampedArray([300, 2.5, -1]).join(), new Float32Array([0.1])[0], bytes[9]);

const words = new Uint16Array(bytes.buffer);
words[0] = 0x0201;
const view = bytes.subarray(1, 3);
view[1] = 7;
console.log(bytes.join(), view.byteOffset, view.length, words.byteLength, Object.keys(view).join());

bytes.set(bytes.subarray(0, 3), 1);
console.log(bytes.join(), bytes.map((byte) => byte * 200).join(), bytes.filter((byte) => byte > 1).join());
console.log(Int8Array.from([10, 9, -1]).sort().join(), [...new BigInt64Array([2n ** 63n])].join());
try {
  new Uint32Array(bytes.buffer, 1);
} catch (error) {
  console.log(error.name, error.message);
}
