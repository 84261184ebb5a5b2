const { port1, port2 } = new MessageChannel();
port1.onmessage = (event) => {
  console.log(event.type, event.data, event.target === port1);
  Promise.resolve().then(() => console.log('promise'));
  port1.close();
};
port2.postMessage(1);
port2.postMessage(2);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
