// Python's pickle format, as far as it describes data. Nothing that a pickle names is ever looked up or run.

/** What the caller puts in place of the objects that a pickle names. Each throws for one that it does not know. */
export interface PickleMeanings {
  global(name: string): unknown;
  call(callee: unknown, given: unknown[]): unknown;
  persistent(id: unknown): unknown;
}

class Unpickler {
  at = 0;
  stack: unknown[] = [];
  readonly outer: unknown[][] = [];
  readonly memo = new Map<number, unknown>();
  readonly meanings: PickleMeanings;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array, meanings: PickleMeanings) {
    this.bytes = bytes;
    this.meanings = meanings;
  }

  take(count: number): Uint8Array {
    if (count < 0 || this.at + count > this.bytes.length) throw new RangeError("The pickle is cut short.");
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  unsigned(width: number): number {
    return this.take(width).reduceRight((value, byte) => 256 * value + byte, 0);
  }

  signed(width: number): number {
    const value = this.unsigned(width);
    return value < 2 ** (8 * width - 1) ? value : value - 2 ** (8 * width);
  }

  text(length: number): string {
    return new TextDecoder().decode(this.take(length));
  }

  line(): string {
    return this.text(this.bytes.indexOf(10, this.at) + 1 - this.at).slice(0, -1);
  }

  push(value: unknown): void {
    this.stack.push(value);
  }

  last(count: number): unknown[] {
    return this.stack.splice(-count);
  }

  mark(): void {
    this.outer.push(this.stack);
    this.stack = [];
  }

  sinceMark(): unknown[] {
    const items = this.stack;
    this.stack = this.outer.pop() ?? [];
    return items;
  }

  setItems(items: unknown[]): void {
    const target = this.stack.at(-1) as Map<unknown, unknown>;
    for (let i = 0; i < items.length; i += 2) target.set(items[i], items[i + 1]);
  }

  reduce(): void {
    const [callee, given] = this.last(2);
    this.push(this.meanings.call(callee, given as unknown[]));
  }
}

const STOP = ".";
/** Those that `torch.save` writes for tensors by name, in protocols 2 to 5, under the names that Python gives them. */
const OPCODES: Record<string, ((reader: Unpickler) => unknown) | undefined> = {
  /* PROTO */ "\x80": (r) => r.take(1),
  /* FRAME */ "\x95": (r) => r.take(8),
  /* MARK */ "(": (r) => r.mark(),
  /* NONE */ N: (r) => r.push(null),
  /* NEWTRUE */ "\x88": (r) => r.push(true),
  /* NEWFALSE */ "\x89": (r) => r.push(false),
  /* BININT1 */ K: (r) => r.push(r.unsigned(1)),
  /* BININT2 */ M: (r) => r.push(r.unsigned(2)),
  /* BININT */ J: (r) => r.push(r.signed(4)),
  /* LONG1 */ "\x8a": (r) => r.push(r.signed(r.unsigned(1))),
  /* SHORT_BINUNICODE */ "\x8c": (r) => r.push(r.text(r.unsigned(1))),
  /* BINUNICODE */ X: (r) => r.push(r.text(r.unsigned(4))),
  /* EMPTY_TUPLE */ ")": (r) => r.push([]),
  /* TUPLE1 */ "\x85": (r) => r.push(r.last(1)),
  /* TUPLE2 */ "\x86": (r) => r.push(r.last(2)),
  /* TUPLE3 */ "\x87": (r) => r.push(r.last(3)),
  /* TUPLE */ t: (r) => r.push(r.sinceMark()),
  /* EMPTY_DICT */ "}": (r) => r.push(new Map()),
  /* SETITEM */ s: (r) => r.setItems(r.last(2)),
  /* SETITEMS */ u: (r) => r.setItems(r.sinceMark()),
  /* BINPUT */ q: (r) => r.memo.set(r.unsigned(1), r.stack.at(-1)),
  /* LONG_BINPUT */ r: (r) => r.memo.set(r.unsigned(4), r.stack.at(-1)),
  /* MEMOIZE */ "\x94": (r) => r.memo.set(r.memo.size, r.stack.at(-1)),
  /* BINGET */ h: (r) => r.push(r.memo.get(r.unsigned(1))),
  /* LONG_BINGET */ j: (r) => r.push(r.memo.get(r.unsigned(4))),
  /* GLOBAL */ c: (r) => r.push(r.meanings.global(`${r.line()}.${r.line()}`)),
  /* STACK_GLOBAL */ "\x93": (r) => r.push(r.meanings.global(r.last(2).join("."))),
  /* BINPERSID */ Q: (r) => r.push(r.meanings.persistent(r.stack.pop())),
  /* REDUCE */ R: (r) => r.reduce(),
  // This sets a state dict's `_metadata`, which holds only the versions of its modules.
  /* BUILD */ b: (r) => r.stack.pop(),
};

/** Tuples become arrays, and dicts maps. `refuse` is called for any other kind of value. */
export function unpickle(bytes: Uint8Array, meanings: PickleMeanings, refuse: () => never): unknown {
  const reader = new Unpickler(bytes, meanings);
  for (;;) {
    const opcode = String.fromCharCode(reader.unsigned(1));
    if (opcode === STOP) return reader.stack.pop();
    (OPCODES[opcode] ?? refuse)(reader);
  }
}
