// The only addresses that the judge may use. A config comes with a cloned repository, so it is not trusted.
import type { LookupAddress } from "node:dns";
import { isIPv4 } from "node:net";
import { UserError } from "../../base/errors";
import { t } from "../../base/text";

export interface Address {
  /** A loopback address, or `localhost`. */
  host: string;
  port: number;
  /** How errors name it. */
  origin: string;
}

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
export function parseAddress(configured: string): Address {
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
