// C++ cannot catch here, so a throw ends the program. It says what gcc's library would have said.
import { decode } from "../programs/run";

/** libc++ names only the container, and the core knows a stray index by libstdc++'s words. */
const CONTAINER = /^(vector|deque)$/;

function stringAt(memory: WebAssembly.Memory, pointerAt: number): string {
  const start = new DataView(memory.buffer).getUint32(pointerAt >>> 0, true);
  const bytes = new Uint8Array(memory.buffer, start);
  return decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** From the arguments of __cxa_throw. A type's name and an error's words both follow one pointer. */
export function describeThrow(memory: WebAssembly.Memory, thrown: number, type: number): string {
  const name = /^St\d+(out_of_range|length_error)$/.exec(stringAt(memory, type + 4))?.[1];
  if (!name) return "terminate called after throwing an exception\n";
  const words = stringAt(memory, thrown + 4);
  const what = name === "out_of_range" ? words.replace(CONTAINER, "$1::_M_range_check") : words;
  return `terminate called after throwing an instance of 'std::${name}'\n  what():  ${what}\n`;
}
