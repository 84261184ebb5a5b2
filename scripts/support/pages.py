"""Seeded, terminating pages that nest the browser's scheduling APIs. The templates are as in programs.py."""

import random

from support import programs

LEAVES = (
    (5, "console.log('N');"),
    (1, "clearTimeout(timers[T]);"),
    (0.5, "cancelAnimationFrame(requests[T]);"),
    (0.3, "cancelIdleCallback(idlers[T]);"),
    (0.6, "spin(D);"),
    (0.6, "rejected[N] = Promise.reject('N');"),
    (0.4, "rejected[T]?.catch(() => console.log('N'));"),
    (0.5, "if (loaded) throw new Error('N');"),
    (1, "outer.setAttribute('title', 'N');"),
    (1, "inner.append('N');"),
    (0.4, "inner.firstChild.remove(); inner.append('N');"),
    (1, "inner.click();"),
    (0.5, "inner.dispatchEvent(new Event('click'));"),
    (0.3, "console.log('N', document.readyState);"),
)
NESTS = (
    (6, "timers[N] = setTimeout(() => { BODY }, D);"),
    (1, "{ let n = 0; const t = timers[N] = setInterval(() => { if (++n === 2) clearInterval(t); BODY }, D); }"),
    (0.4, "nest(6, () => { BODY });"),
    (2, "requests[N] = requestAnimationFrame(() => { BODY });"),
    (0.7, "idlers[N] = requestIdleCallback(() => { BODY });"),
    (1.5, "queueMicrotask(() => { BODY });"),
    (1.5, "Promise.resolve().then(() => { BODY }).catch(() => {});"),
    (1, "(async () => { await null; BODY })();"),
    (1, "(async () => { await new Promise((resolve) => setTimeout(resolve, D)); BODY })();"),
    (1.5, "{ const c = new MessageChannel(); c.port1.onmessage = () => { BODY }; c.port2.postMessage(0); }"),
    (0.7, "letters[N] = () => { BODY }; shared.port2.postMessage('N');"),
    (1, "letters[N] = () => { BODY }; postMessage('N', '*');"),
    (0.5, "scheduler.postTask(() => { BODY });"),
    (0.4, "scheduler.postTask(() => { BODY }, { priority: 'user-blocking' });"),
    (0.4, "scheduler.postTask(() => { BODY }, { priority: 'background' });"),
    (0.3, "scheduler.postTask(() => { BODY }, { delay: (D) });"),
    (0.3, "scheduler.postTask(() => scheduler.yield().then(() => { BODY }));"),
    (0.4, "AbortSignal.timeout(D).onabort = () => { BODY };"),
    (1, "new MutationObserver((_, o) => { o.disconnect(); BODY }).observe(outer, { attributes: true });"),
    (1, "new MutationObserver((_, o) => { o.disconnect(); BODY }).observe(outer, { childList: true, subtree: true });"),
    (1.5, "inner.addEventListener('click', () => { BODY }, { once: true });"),
    (1, "outer.addEventListener('click', () => { BODY }, { once: true });"),
    (0.5, "outer.addEventListener('click', () => { BODY }, { once: true, capture: true });"),
    (0.5, "document.addEventListener('DOMContentLoaded', () => { BODY });"),
    (0.5, "addEventListener('load', () => { BODY });"),
)

OPENING = """\
<!doctype html>
<div id="outer"><button id="inner">press</button></div>
<script>
const timers = {}, requests = {}, idlers = {}, rejected = {}, letters = {};
let loaded = false;
function spin(ms) { const end = Date.now() + ms; while (Date.now() < end); }
function nest(levels, callback) { setTimeout(levels > 1 ? () => nest(levels - 1, callback) : callback); }
const shared = new MessageChannel();
onmessage = shared.port1.onmessage = (event) => letters[event.data]();
onerror = (message) => console.log(message);
onunhandledrejection = (event) => console.log('unhandled', String(event.reason));
onrejectionhandled = (event) => console.log('handled', String(event.reason));
"""
# What may stand between two statements of the top level.
BREAKS = ("</script><script>\n", "</script><script type=module>\n")
SHARE_OF_BREAKS = 0.06


def source_of(seed: int) -> str:
    program = programs.generate_from(seed, LEAVES, NESTS)
    rng = random.Random(f"page {seed}")
    code = ""
    for statement in program:
        code += programs.text_of(statement, {}, "")
        if rng.random() < SHARE_OF_BREAKS:
            code += rng.choice(BREAKS)
    click = "<!-- click: #inner -->\n" if "addEventListener('click'" in code else ""
    return f"{click}{OPENING}{code}loaded = true;\n</script>"
