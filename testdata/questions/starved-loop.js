setTimeout(() => console.log('timer'), 0);
function again() {
  process.nextTick(again);
}
again();
console.log('end of script');
