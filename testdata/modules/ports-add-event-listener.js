const channel = new MessageChannel();
channel.port1.addEventListener('message', (e) => { console.log(e.data); channel.port2.close(); });
channel.port1.start();
channel.port2.postMessage('hi');
setTimeout(() => console.log('timer'), 400);
console.log(channel.port1.hasRef(), channel.port2.hasRef(), channel.port1 instanceof MessagePort);
