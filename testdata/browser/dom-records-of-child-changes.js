// Probes how many childList records each way of changing children makes.
const list = document.createElement('ul');
const observer = new MutationObserver(() => {});
observer.observe(list, { childList: true, characterData: true, subtree: true, characterDataOldValue: true });
function show(name, change) {
  change();
  const records = observer.takeRecords().map((r) => `${r.type} +${r.addedNodes.length} -${r.removedNodes.length} ${r.oldValue}`);
  console.log(name, records.join(', '), '=>', list.innerHTML);
}
show('textContent', () => (list.textContent = 'a'));
show('the same', () => (list.textContent = 'a'));
show('data', () => (list.firstChild.data = 'b'));
show('innerHTML', () => (list.innerHTML += '<li class=x>1 &amp; 2<li>3'));
show('append', () => list.append('c', document.createElement('br')));
show('move', () => list.append(list.firstChild, list.lastChild));
show('insertBefore', () => list.insertBefore(list.firstChild, list.firstChild));
show('replaceChild', () => list.replaceChild(list.lastChild, list.firstChild));
show('replaceWith', () => list.firstChild.replaceWith('d', 'e'));
show('after', () => list.firstChild.after('f'));
show('fragment', () => {
  const fragment = new DocumentFragment();
  fragment.append('g', new Comment('h'));
  list.prepend(fragment);
});
show('insertAdjacentHTML', () => list.insertAdjacentHTML('afterbegin', '<b>i</b>j'));
show('replaceChildren', () => list.replaceChildren('k'));
show('innerText', () => (list.innerText = ''));
show('nothing', () => (list.textContent = ''));
