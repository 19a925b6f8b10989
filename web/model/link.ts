import type { Integer, Link } from "asmlens";
import { hexLiteral, parseAddress } from "./numbers";
import type { Settings, Snippet } from "./snippet";

/** What a URL's fragment asks for. Nothing in it has been checked against the list of targets. */
export interface Request {
  settings: Omit<Settings, "target"> & { target: string | null };
  code: string | null;
  bytes: string | null;
  line: number | null;
}

/** One escaped character of one to four bytes, by the shape of its first byte. */
const ESCAPED_CHARACTER =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}/gi;

/** As `URLSearchParams` does, except that a `%` which starts no valid UTF-8 stays: `%eax` survives. */
function decode(text: string): string {
  return text.replaceAll("+", " ").replace(ESCAPED_CHARACTER, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

/** Leaves the punctuation of assembly readable, where a fragment allows it. */
function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed())
    .replace(/%(2C|3A|24|40|2F)/g, decodeURIComponent)
    .replaceAll("%20", "+");
}

export function readLink(fragment: string): Request {
  const pairs = fragment
    .replace(/^#/, "")
    .split("&")
    .map((pair) => pair.split(/=(.*)/s, 2).map(decode));
  const all = (name: string) => pairs.filter(([key]) => key === name).map(([, value]) => value ?? "");
  const one = (name: string) => all(name)[0] ?? null;
  const line = Number(one("line"));
  return {
    settings: {
      target: one("target"),
      syntax: one("syntax") || null,
      features: (one("features") ?? "").split(/[\s,]+/).filter(Boolean),
      link: readLinkSettings(one("base"), all("symbol")),
    },
    code: one("code"),
    bytes: one("bytes"),
    line: Number.isInteger(line) && line > 0 ? line : null,
  };
}

function readLinkSettings(baseText: string | null, placements: string[]): Link | null {
  const base = parseAddress(baseText ?? "");
  if (base === undefined) return null;
  const symbols = placements.flatMap((placement): [string, Integer][] => {
    const colon = placement.lastIndexOf(":");
    const address = parseAddress(placement.slice(colon + 1));
    return colon > 0 && address !== undefined ? [[placement.slice(0, colon), address]] : [];
  });
  return { base, symbols: Object.fromEntries(symbols) };
}

/** Browsers and servers of short links give up on longer URLs. */
export const LONGEST_LINKED_SOURCE = 30_000;

/** A source that is too long is left out. The code goes last, so that the rest is easy to read and edit. */
export function writeLink({ settings, source, line }: Snippet): string {
  const { target, syntax, features, link } = settings;
  const pairs: [string, string][] = [["target", target]];
  if (syntax) pairs.push(["syntax", syntax]);
  if (features.length > 0) pairs.push(["features", features.join(",")]);
  if (link) pairs.push(["base", hexLiteral(link.base)]);
  for (const [name, address] of Object.entries(link?.symbols ?? {})) {
    if (address !== undefined) pairs.push(["symbol", `${name}:${hexLiteral(address)}`]);
  }
  if (source.length <= LONGEST_LINKED_SOURCE) {
    if (line !== null && source.includes("\n")) pairs.push(["line", String(line)]);
    pairs.push(["code", source]);
  }
  return `#${pairs.map(([key, value]) => `${key}=${encode(value)}`).join("&")}`;
}
