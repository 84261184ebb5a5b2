// Probes which writes through classList, dataset, style and properties count as changes.
const box = document.createElement('div');
const observer = new MutationObserver(() => {});
observer.observe(box, { attributeOldValue: true });
function show(name, change) {
  change();
  console.log(name, observer.takeRecords().map((r) => `${r.attributeName} was ${r.oldValue}`).join());
}
show('remove from no class', () => box.classList.remove('a'));
show('add', () => box.classList.add('a', 'b'));
show('add again', () => box.classList.add('a'));
show('toggle to the same', () => box.classList.toggle('a', true));
show('toggle', () => box.classList.toggle('a'));
show('dataset', () => (box.dataset.userId = 7));
show('not hidden', () => (box.hidden = false));
show('hidden', () => (box.hidden = true));
show('absent attribute', () => box.removeAttribute('lang'));
show('colour', () => (box.style.backgroundColor = 'red'));
show('the same colour', () => (box.style.backgroundColor = 'red'));
show('width', () => (box.style.width = '10px'));
show('no colour', () => (box.style.backgroundColor = ''));
console.log(box.outerHTML, box.style.width, Object.keys(box.dataset).join(), [...box.classList].join());
