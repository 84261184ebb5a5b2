// Probes a lone module: it runs after parsing, in strict mode, with top-level await.
console.log(document.readyState, typeof this);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
await null;
console.log('after await');
