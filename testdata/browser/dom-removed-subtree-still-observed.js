// Probes that a removed node is still watched until the observer has been called.
const list = document.createElement('ul');
const item = list.appendChild(document.createElement('li'));
new MutationObserver((records) => console.log(records.map((r) => r.type).join()))
  .observe(list, { childList: true, attributes: true, subtree: true });
item.remove();
item.id = 'seen';
setTimeout(() => {
  item.id = 'unseen';
  queueMicrotask(() => console.log('done'));
});
