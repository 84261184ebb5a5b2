// Building, splitting and scanning text.
let text = '';
for (let i = 0; i < 200000; i++) text += `word${i % 1000} `;
const counts = {};
for (const word of text.split(' ')) counts[word] = (counts[word] || 0) + 1;
let hash = 0;
let spaces = 0;
for (let i = 0; i < text.length; i++) {
  hash = (hash * 31 + text.charCodeAt(i)) | 0;
  if (text[i] === ' ') spaces++;
}
console.log(Object.keys(counts).length, hash, spaces, text.toUpperCase().slice(0, 11));
