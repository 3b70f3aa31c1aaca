// The handlers that UBSan's checks call. They word a fault as the real runtime does, for the core to read.
import { decode, encode } from "../programs/run";
import { Stop } from "./serve";
import type { Capture } from "./serve";

const FAULTS: Record<string, string> = {
  out_of_bounds: "index out of bounds for its array",
  type_mismatch_v1: "use of null pointer",
  divrem_overflow: "division by zero",
  missing_return:
    "execution reached the end of a value-returning function without returning a value",
};
const PREFIX = "__ubsan_handle_";
const SIZE_TYPES = /size_t|size_type|'unsigned long'/;

export class Sanitizer {
  /** A sum or product of sizes wrapped around, which on the judge it might not have. */
  sawNarrowSize = false;

  constructor(
    private readonly memory: () => WebAssembly.Memory,
    private readonly name: string,
    private readonly capture: Capture,
  ) {}

  private string(start: number): string {
    const bytes = new Uint8Array(this.memory().buffer, start);
    return decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** The data is a file, a line and a column. For an overflow a type follows: a kind, a sign and a name. */
  private handle(kind: string, data: number): void {
    const view = new DataView(this.memory().buffer);
    const word = (index: number): number => view.getUint32(data + 4 * index, true);
    if (this.string(word(0)) !== this.name.split("/").at(-1)) return;
    let fault = FAULTS[kind];
    if (!fault) {
      const type = this.string(word(3) + 4);
      if ((view.getUint16(word(3) + 2, true) & 1) === 0) {
        this.sawNarrowSize ||= SIZE_TYPES.test(type);
        return;
      }
      fault = `signed integer overflow: the result cannot be represented in type ${type}`;
    }
    this.capture.complain(encode(`${this.name}:${word(1)}:${word(2)}: runtime error: ${fault}\n`));
    throw new Stop({ exitStatus: 1 });
  }

  handler(name: string): ((data: number) => void) | undefined {
    return name.startsWith(PREFIX)
      ? (data) => this.handle(name.slice(PREFIX.length), data >>> 0)
      : undefined;
  }
}
