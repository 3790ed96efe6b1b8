// All of deslop's network code. It reaches only loopback addresses, because a config comes with a cloned repository and is not trusted.
// It follows no redirect, and its own agent knows of no proxy.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { Agent, request, type IncomingMessage, type RequestOptions } from "node:http";
import { isIPv4 } from "node:net";
import { errorCode, errorMessage, UserError } from "../../base/errors";
import { isRecord, parseObject } from "../../base/json";
import { excerpt, t } from "../../base/text";

const isLoopback = (ip: string): boolean => ip === "::1" || (isIPv4(ip) && ip.startsWith("127."));

function notLoopback(host: string): UserError {
  return new UserError(
    t(
      `The judge only uses loopback (127.0.0.1, [::1] or localhost), and ${host} is not that. Nothing was sent.`,
      `评判只使用回环地址（127.0.0.1、[::1] 或 localhost），而 ${host} 不是。未发送任何内容。`,
    ),
  );
}

/** Any name but `localhost` is refused unresolved: even the look-up would leave the machine. */
export function parseAddress(configured: string): Omit<Server, "timeoutSeconds"> {
  const spelled = configured.includes("://") ? configured : `http://${configured}`;
  const url = URL.canParse(spelled) ? new URL(spelled) : undefined;
  const host = url?.hostname.replace(/^\[|\]$/g, "");
  if (host && host !== "localhost" && !isLoopback(host)) throw notLoopback(host);
  // A path would let a config aim the request at some other service on this machine.
  if (!host || url?.href.replace(/v1\/?$/, "") !== `http://${url?.host}/`)
    throw new UserError(
      t('"judge.url" must be http://HOST:PORT and nothing more.', '"judge.url" 必须是 http://主机:端口，不能有其他内容。'),
    );
  return { host, port: Number(url.port || 80), origin: url.origin };
}

/** A hosts file can point `localhost` anywhere. */
export function requireLoopback(resolved: readonly LookupAddress[]): void {
  const outside = resolved.find(({ address }) => !isLoopback(address));
  if (outside) throw notLoopback(outside.address);
}

export interface Server {
  /** A loopback address, or `localhost`. */
  host: string;
  port: number;
  /** How errors name it. */
  origin: string;
  timeoutSeconds: number;
}

const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;

async function exchange(
  { host, port }: Server,
  path: string,
  body: object | undefined,
  signal: AbortSignal,
): Promise<{ status: number; text: string }> {
  const resolved = await lookup(host, { all: true });
  requireLoopback(resolved);
  const options: RequestOptions = {
    ...{ host, port, path, signal },
    method: body ? "POST" : "GET",
    headers: body && { "content-type": "application/json" },
    agent: new Agent({ autoSelectFamily: true }),
    // The connection goes to the addresses that were checked, not to those of a second look-up.
    lookup: (_host, _options, done) => done(null, resolved),
  };
  const reply = await new Promise<IncomingMessage>((resolve, reject) =>
    request(options, resolve)
      .on("error", reject)
      .end(body && JSON.stringify(body)),
  );
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_REPLY_BYTES) throw new Error("the reply is too long");
    chunks.push(chunk);
  }
  return { status: reply.statusCode!, text: Buffer.concat(chunks).toString() };
}

/** GETs, or POSTs a body. It gives the reply if that is a JSON object. Any status but 200 is an error. */
export async function call(server: Server, path: string, body?: object): Promise<Record<string, unknown> | undefined> {
  const { origin, timeoutSeconds } = server;
  const signal = AbortSignal.timeout(Math.min(timeoutSeconds * 1000, MAX_TIMER_MS));
  const fault = (en: string, zh: string): UserError => new UserError(t(`The judge at ${origin} ${en}`, `位于 ${origin} 的评判${zh}`));
  const { status, text } = await exchange(server, path, body, signal).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    if (signal.aborted)
      throw fault(
        `timed out after ${timeoutSeconds} s. "judge.timeoutSeconds" sets the limit.`,
        `在 ${timeoutSeconds} 秒后超时。可用 "judge.timeoutSeconds" 调整时限。`,
      );
    const cause = errorCode(error) ?? errorMessage(error);
    throw new UserError(
      t(
        `Cannot reach the judge at ${origin} (${cause}). Is its server running?`,
        `无法连接位于 ${origin} 的评判（${cause}）。它的服务器在运行吗？`,
      ),
    );
  });
  const reply = parseObject(text);
  if (status === 200) return reply;
  if (status >= 300 && status < 400)
    throw fault("answered with a redirect, which is never followed.", "返回了重定向，deslop 从不跟随重定向。");
  const said = isRecord(reply?.error) ? reply.error.message : reply?.error;
  const detail = `HTTP ${status}${typeof said === "string" ? `: ${excerpt(said, 200).replace(/\.$/, "")}` : ""}`;
  throw fault(`failed on ${path} (${detail}).`, `处理 ${path} 时失败（${detail}）。`);
}
