// Probes idle callbacks: after ready tasks, in order, and cancellable.
requestIdleCallback((deadline) => {
  console.log('idle 1', deadline.didTimeout);
  requestIdleCallback(() => console.log('nested'));
  queueMicrotask(() => console.log('microtask'));
});
cancelIdleCallback(requestIdleCallback(() => console.log('never')));
requestIdleCallback(() => console.log('idle 2'));
setTimeout(() => console.log('timer'), 0);
