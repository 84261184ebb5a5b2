// Plays back the frames that tickorder recorded. All text goes in through textContent, so it stays text.
'use strict';

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const PHASES = data.browser ? ['task', 'render', 'idle'] : ['timers', 'pending', 'poll', 'check', 'close'];
// In the order of a frame's queues. A browser has only those that are named here.
const QUEUES = data.browser
  ? [null, 'microtasks', 'timers', null, 'other tasks']
  : ['nextTick', 'microtasks', 'timers', 'immediates', 'I/O'];
const RADIUS = 84;

let order = data.orders[data.first];
let position = 0;

function make(tag, text, className) {
  const element = document.createElement(tag);
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

function draw(parent, tag, attributes, text = '') {
  const element = document.createElementNS(byId('ring').namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function light(container, lit) {
  container.querySelector('.lit')?.classList.remove('lit');
  if (!lit) return;
  lit.classList.add('lit');
  const offset = lit.offsetTop - container.scrollTop;
  if (offset < 0 || offset + lit.offsetHeight > container.clientHeight) {
    container.scrollTop = lit.offsetTop - container.clientHeight / 2;
  }
}

function showRing(frame) {
  const ring = byId('ring');
  ring.replaceChildren();
  draw(ring, 'circle', { r: RADIUS });
  PHASES.forEach((phase, index) => {
    const degrees = (360 * index) / PHASES.length;
    const between = degrees + 180 / PHASES.length;
    draw(ring, 'path', { d: 'M-4 -5 5 0 -4 5Z', transform: `rotate(${between}) translate(0 ${-RADIUS})` });
    const group = draw(ring, 'g', {
      transform: `rotate(${degrees}) translate(0 ${-RADIUS}) rotate(${-degrees})`,
      class: phase === frame.phase ? 'now' : '',
    });
    draw(group, 'rect', { x: -39, y: -14, width: 78, height: 28, rx: 14 });
    draw(group, 'text', {}, phase);
  });
  const outside = { main: 'main script', exit: 'exit' }[frame.phase];
  draw(ring, 'text', { y: -2, class: 'doing' }, frame.queue || outside || '');
  if (!outside) draw(ring, 'text', { y: 16 }, `iteration ${frame.iteration}`);
  draw(ring, 'text', { y: 34 }, frame.clock);
}

function showQueues(frame, before) {
  const rows = frame.queues.flatMap(([size, ...front], index) => {
    if (!QUEUES[index] || !order.frames.some((each) => each.queues[index][0] > 0)) return [];
    const earlier = before ? before.queues[index].slice(1) : [];
    const jobs = make('dd', '');
    jobs.append(...front.map((id) => make('span', order.jobs[id].replace(/^the /, ''), earlier.includes(id) ? '' : 'lit')));
    if (size > front.length) jobs.append(`and ${size - front.length} more`);
    return [make('dt', QUEUES[index]), jobs];
  });
  byId('queues').replaceChildren(...rows);
  byId('queue-panel').hidden = rows.length === 0;
}

function showOutput(frame, before) {
  const list = byId('output');
  const count = Math.min(frame.printed, order.output.length);
  while (list.children.length > count) list.lastChild.remove();
  for (const line of order.output.slice(list.children.length, count)) {
    list.append(make('li', line.text || ' ', line.stderr ? 'stderr' : ''));
  }
  if (frame.printed > count) list.append(make('li', `… and ${frame.printed - count} more lines`));
  light(list, frame.printed > (before ? before.printed : 0) && list.lastChild);
}

function showNotes() {
  const parts = [...order.notes, ...data.notes].flatMap((note) => {
    const paragraph = make('p', note.text);
    if (note.label) paragraph.prepend(make('strong', `${note.label}: `));
    const list = make('ul', '');
    list.append(...note.rows.map((row) => make('li', row.filter(Boolean).join(' — '))));
    return note.rows.length ? [paragraph, list] : [paragraph];
  });
  byId('notes').replaceChildren(...parts);
}

function go(wanted) {
  const last = order.frames.length - 1;
  position = Math.max(0, Math.min(wanted, last));
  byId('position').value = position;
  byId('count').textContent = `${Math.min(position, last) + 1} / ${last + 1}`;
  byId('back').disabled = position === 0;
  byId('next').disabled = byId('next-line').disabled = position >= last;
  const frame = order.frames[position];
  if (!frame) return;
  const before = order.frames[position - 1];
  byId('skipped').textContent = frame.skipped;
  byId('action').textContent = frame.action;
  byId('why').textContent = frame.why;
  byId('rule').textContent = frame.rule && `${data.rules[frame.rule]} (${frame.rule})`;
  light(byId('source'), byId('source').children[frame.line - data.firstLine]);
  showRing(frame);
  showQueues(frame, before);
  showOutput(frame, before);
}

function goToOutput(direction) {
  const prints = (index) => order.frames[index].printed > order.frames[index - 1].printed;
  let index = position + direction;
  while (index > 0 && index < order.frames.length - 1 && !prints(index)) index += direction;
  go(index);
}

function pickOrder(index) {
  order = data.orders[index];
  byId('order').value = index;
  byId('when').textContent = order.when;
  byId('position').max = order.frames.length - 1;
  byId('output').replaceChildren();
  showNotes();
  go(position);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === byId('order')) return;
  const step = (direction) => (event.shiftKey ? goToOutput(direction) : go(position + direction));
  const action = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => go(0),
    End: () => go(Infinity),
    o: () => pickOrder((data.orders.indexOf(order) + 1) % data.orders.length),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

function switchTheme() {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

document.title = byId('title').textContent = data.title;
data.source.forEach((text, index) => {
  byId('source').appendChild(make('div', text)).dataset.number = data.firstLine + index;
});
data.orders.forEach((each, index) => byId('order').append(new Option(each.label, index)));
byId('order').hidden = data.orders.length === 1;
byId('order').onchange = (event) => pickOrder(Number(event.target.value));
byId('position').oninput = (event) => go(Number(event.target.value));
byId('back').onclick = () => go(position - 1);
byId('next').onclick = () => go(position + 1);
byId('next-line').onclick = () => goToOutput(1);
byId('theme').onclick = switchTheme;
document.onkeydown = onKey;

// A link can end in #12 to open at that step.
position = (parseInt(location.hash.slice(1), 10) || 1) - 1;
pickOrder(data.first);
