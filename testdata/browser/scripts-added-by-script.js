// Probes that a script element runs inside the call that adds it, and leaves its microtasks for later.
console.log('a');
const s = document.createElement('script');
s.textContent = "console.log('b'); Promise.resolve().then(() => console.log('d'))";
document.body.appendChild(s);
console.log('c');
