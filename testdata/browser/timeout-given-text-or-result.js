// Probes setTimeout with a string, and with the result of a call that was meant as the callback.
onerror = (message) => console.log(message);
var word = 'global';
function say(text) { console.log(text); }
setTimeout('say(word)', 0);
setTimeout(say('called at once'), 0);
setTimeout(Promise.resolve(), 0);
console.log(setTimeout(say, 0, 'last'), requestAnimationFrame(() => {}));
