import { encodeName } from "../../base/file-names";
import { MAX_FILE_BYTES } from "../../base/limits";
import { Conversation, type Framing } from "./conversation";

const HEADER = /^[0-9a-f]+ (\w+) (\d+)$/;
/** Past this, it is quicker to start git again than to read an object to its end. */
const ABANDON_BYTES = 4 * MAX_FILE_BYTES;

function headerOf(received: Buffer): { bodyStart: number; type?: string; size?: number } | undefined {
  const end = received.indexOf(0x0a);
  if (end < 0) return undefined;
  const match = HEADER.exec(received.toString("latin1", 0, end));
  return { bodyStart: end + 1, type: match?.[1], size: match ? Number(match[2]) : undefined };
}

const framing: Framing = (received) => {
  const header = headerOf(received);
  if (header?.size === undefined) return header && { length: header.bodyStart };
  return header.size > ABANDON_BYTES ? { length: header.bodyStart, abandon: true } : { length: header.bodyStart + header.size + 1 };
};

/** Reads any number of objects through one `git cat-file`. */
export class ObjectReader extends Conversation {
  constructor(cwd: string) {
    super(cwd, ["cat-file", "--batch"], framing);
  }

  /** `name` is an object id or `COMMIT:path`. It gives `undefined` when there is no such object of that type. */
  async read(name: string, type: "blob" | "commit" = "blob"): Promise<Buffer | "too-large" | undefined> {
    if (/[\r\n]/.test(name)) return undefined;
    const answer = await this.ask(encodeName(`${name}\n`));
    const header = headerOf(answer)!;
    if (header.size === undefined || header.type !== type) return undefined;
    return header.size > MAX_FILE_BYTES ? "too-large" : answer.subarray(header.bodyStart, -1);
  }
}
