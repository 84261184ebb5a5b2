"use strict";
var __awaiter = (this && this.__awaiter) || function (self, args, P, body) {
  return new (P || (P = Promise))(function (resolve, reject) {
    var iterator = body.apply(self, args || []);
    function resume(how) { return function (value) { try { step(iterator[how](value)); } catch (e) { reject(e); } }; }
    function step(r) {
      if (r.done) return resolve(r.value);
      (r.value instanceof P ? r.value : new P(function (ok) { ok(r.value); })).then(resume("next"), resume("throw"));
    }
    step(iterator.next());
  });
};
function machine(body) {
  var state = { label: 0 }, it = {};
  ["next", "throw"].forEach(function (how) {
    it[how] = function (v) {
      state.sent = function () { if (how === "throw") throw v; return v; };
      var op = body(state);
      state.label++;
      return { value: op[1], done: op[0] === 2 };
    };
  });
  return typeof Symbol === "function" && (it[Symbol.iterator] = function () { return this; }), it;
}
Object.defineProperty(exports, "__esModule", { value: true });
function modern() {
  return __awaiter(this, void 0, void 0, function* () {
    console.log("modern start");
    try { yield Promise.reject(new RangeError("no")); } catch (e) { console.log("caught ".concat(e)); }
    return yield old(2);
  });
}
function old(n) {
  return __awaiter(this, arguments, void 0, function () {
    return machine(function (_a) {
      switch (_a.label) {
        case 0: return [4, n * 2];
        case 1: console.log("old got", _a.sent()); return [2, Promise.resolve("done")];
      }
    });
  });
}
modern().then(console.log);
[1, 2, 3, 4, 5, 6, 7].reduce(function (p, n) { return p.then(function () { console.log("turn", n); }); }, Promise.resolve());
