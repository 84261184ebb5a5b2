console.log(typeof import.meta.url, typeof import.meta.dirname, typeof import.meta.filename, import.meta.main);
try { require('fs'); } catch (e) { console.log(e.name, e.message); }
export default 1;
export const a = 2;
