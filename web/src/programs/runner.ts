// One program in a sandbox of its own: keeps a worker ready for it, and holds it to the clock.
import { _ } from "../messages";
import { Frame } from "./frame";
import { End, Limit, MEGABYTE, outcome, stopped } from "./run";
import type { Bytes, Order, Outcome } from "./run";
import type { Readiness, Setup } from "./setup";

export interface Runtime {
  script: Bytes;
  assets: Record<string, Bytes>;
  /** Whether a worker can make its state fresh again. */
  isReusable: boolean;
  /** Whether it has a way to recurse past the browser's stack. */
  hasDeepMode: boolean;
}

const START_MILLISECONDS = 120000;
const SLACK_MILLISECONDS = 100;

// Memory that a worker has grown into is only given back when it ends.
const MOST_KEPT_BYTES = 128 * MEGABYTE;

/** Nothing, once the time is up. */
function ask<Answer>(
  port: MessagePort,
  question: Setup | Order,
  milliseconds: number,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    port.onmessage = ({ data }: MessageEvent<Answer>) => {
      clearTimeout(timer);
      resolve(data);
    };
    port.postMessage(question);
  });
}

/** The answer comes from where the program ran, so its shape is not taken on trust. */
function checked(told: Partial<Outcome>): Outcome {
  const bytes = (value: unknown): Bytes =>
    value instanceof Uint8Array ? (value as Bytes) : new Uint8Array();
  const amount = (value: unknown, most: number): number =>
    Math.min(Math.max(Number(value) || 0, 0), most);
  return {
    end: amount(told.end, End.overOutput),
    exitStatus: amount(told.exitStatus, 255),
    signal: amount(told.signal, 64),
    limit: amount(told.limit, Limit.voidMain),
    stackOverflow: told.stackOverflow === true,
    seconds: amount(told.seconds, 1e6),
    memoryBytes: amount(told.memoryBytes, 2 ** 40),
    output: bytes(told.output),
    errors: bytes(told.errors),
  };
}

export class Runner {
  private frame: Frame;
  private port?: MessagePort;
  private isDeep = false;
  private isClosed = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly program: Pick<Setup, "name" | "source" | "native">,
  ) {
    this.frame = new Frame(runtime.script);
  }

  /** Starts a new worker. Gives the message for a syntax error, or "". */
  async start(): Promise<string> {
    const { assets } = this.runtime;
    const port = await this.frame.start();
    const ready = await ask<Readiness | string>(
      port,
      { ...this.program, assets, isDeep: this.isDeep },
      START_MILLISECONDS,
    );
    if (typeof ready !== "object") {
      throw new Error(`${_("This browser could not start the program.")} ${ready ?? ""}`);
    }
    if (ready.snapshot) assets["snapshot"] = ready.snapshot;
    this.port = port;
    return ready.syntaxError;
  }

  /** Nothing once the time is up, and "dead" once the frame is. */
  private answerTo(
    order: Order,
    port: MessagePort,
  ): Promise<Partial<Outcome> | "dead" | undefined> {
    return new Promise((resolve) => {
      const stopWatching = this.frame.watch(() => resolve("dead"));
      void ask<Partial<Outcome>>(port, order, order.seconds * 1000 + SLACK_MILLISECONDS)
        .then(resolve)
        .finally(stopWatching);
    });
  }

  private async endOverrun(order: Order, isDead: boolean): Promise<Outcome> {
    this.port = undefined;
    if (this.isClosed || (!isDead && (await this.frame.stop()))) {
      return outcome({ ...stopped(End.overTime), seconds: order.seconds });
    }
    this.frame.close();
    this.frame = new Frame(this.runtime.script);
    return outcome({ ...stopped(End.overMemory), memoryBytes: order.memoryBytes });
  }

  async run(order: Order): Promise<Outcome> {
    if (!this.port) await this.start();
    const told = this.port && (await this.answerTo(order, this.port));
    if (!told || told === "dead") return this.endOverrun(order, told === "dead");
    const ran = checked(told);
    const goesDeep = ran.limit === Limit.stack && this.runtime.hasDeepMode && !this.isDeep;
    if (goesDeep || !this.runtime.isReusable || ran.memoryBytes > MOST_KEPT_BYTES) {
      this.port = undefined;
      await this.frame.stop();
    }
    this.isDeep ||= goesDeep;
    if (goesDeep) return this.run(order);
    return ran.seconds > order.seconds && ran.end === End.exited
      ? { ...ran, end: End.overTime }
      : ran;
  }

  close(): void {
    this.isClosed = true;
    this.frame.close();
  }
}
