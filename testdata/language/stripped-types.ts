// Types become spaces, and change nothing else.
interface Box<T> { value: T }
async function open<T>(box: Box<T>): Promise<T> {
  return box.value;
}
class Counter {
  declare absent: number;
  private count?: number;
}
(async () => console.log((await open<number>({ value: 1 })) + 1, await open<string>({ value: 'a' } as Box<string>)))();
console.log(new Counter(), ((a: number, b = 2): number => a! + b).toString());
