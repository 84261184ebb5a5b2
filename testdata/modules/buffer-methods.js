const b = Buffer.alloc(8);
console.log(b.write('héllo'), b, b.toString('utf8', 0, 6), b.toString('base64'), JSON.stringify(b.slice(0, 2)));
b.writeUInt16BE(258, 6); b.writeInt32LE(-2, 0);
console.log(b.readUInt16BE(6), b.readInt32LE(0), b.readUInt8(1), b.fill('ab', 2, 5));
const c = Buffer.alloc(4, 1).fill(0);
console.log(b.copy(c, 1, 2, 4), c, Buffer.compare(b, c), b.compare(c), Buffer.concat([b, c], 3), [...c], `${Buffer.from('x')}`);
