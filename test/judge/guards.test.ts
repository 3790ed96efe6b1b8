import assert from "node:assert/strict";
import { test } from "node:test";
import { denylistGuard, loadDenylist } from "../../src/core/facts/denylist";
import { BUILT_IN_GUARDS, trippedGuard } from "../../src/features/judge/guards";
import { modelOf } from "../../src/features/judge/model";
import { questionAbout } from "../../src/features/judge/question";
import { seeded } from "../support/random";
import { parseAddress, requireLoopback } from "../../src/features/judge/http";

const guardOf = (text) => trippedGuard(BUILT_IN_GUARDS, text)?.name.en;

// Keys are put together here, so that no scanner takes this file for a leak.
const HELD = {
  "an IPv4 address": [
    'host = "192.0.2.7"',
    "# see 198.51.100.23.",
    "ip_203.0.113.9",
    "http://10.0.0.1:80/",
    String.raw`/^10\.0\.0\.1$/`,
    "１９２．０．２．７",
    "192.0.\u200b2.7",
  ],
  "an IPv6 address": [
    '"2001:db8::1"',
    "http://[::1]:80",
    "fe80::a%eth0",
    "2001:0DB8:85A3:0000:0000:8A2E:0370:7334",
    "addr:2001:db8::",
    String.raw`"\n2001:db8::1"`,
    "// cafe::beef",
  ],
  "an email address": ["a.b+c@mail.test", "用户@例子.测试", "<jo@a.b.test>", "to=jo%40mail.test"],
  "a person's home path": ["/Users/mkowal/a.csv", String.raw`"C:\\Users\\mkowal"`],
  "a MAC address": ["00:1A:2B:3C:4D:5E", "mac-00-1a-2b-3c-4d-5e", "001a.2b3c.4d5e"],
  "a phone number": [
    "+1 (202) 555-0143",
    "202-555-0143",
    "(202) 555-0143",
    "202.555.0143",
    '"2025550143"',
    "+442079460958",
    "020 7946 0958",
    "13800138000",
    "138 0013 8000",
    "01 99 00 12 34",
    "# call 555-0143",
    "202\u2011555\u20110143",
  ],
  "the shape of a secret": [
    `AKIA${"A7".repeat(8)}`,
    `ghp_${"a".repeat(36)}`,
    `"sk-${"proj-abcdefghij"}"`,
    `-----BEGIN RSA ${"PRIVATE"} KEY-----`,
    `eyJ${"hbGciOiJub25lIn0"}.eyJzdWIiOiIxIn0.`,
    "postgres://app:swordfish@db/app",
    'password = "swordfish"',
    '{ "apiKey": "swordfish" }',
    'let db_password: &str = "swordfish";',
    "secret := `swordfish`",
    'config["token"] = "swordfish"',
    'getenv("API_KEY", "swordfish")',
    "# password: hunter22",
    "Authorization: Bearer abcdef123456",
    "0123456789abcdef".repeat(2),
  ],
};
const PASSED = [
  "const version = '1.2.3'; const when = '2024-01-15 12:30:45';",
  "items[::2] + items[1::3] + items[::-1]",
  "use std::fs; let all = Vec::<u8>::new(); let big = f64::MAX; a::b::c();",
  "@app.route('/x')\ndef login(password: str, token=None):\n    return hash(password)",
  "import x from '@scope/name'; const y = left @ right.T",
  "const limit = 1_000_000 + 86400000 + 0.123456789 + 1700000000000;",
  "const token = await readToken(base64Text); convertUtf8ToBase64UrlSafeString(XMLHttpRequestUploadV2);",
  "import { a } from 'src/components/v2/UserProfile/index';",
  "let hash = crate::tokens::fnv1a(bytes); // https://code.test/ab12/shop/issues/1508",
];

for (const [guard, samples] of Object.entries(HELD)) {
  test(`the guard for ${guard}`, () => {
    for (const sample of samples) assert.equal(guardOf(sample), guard, sample);
  });
}

test("ordinary code passes the guards", () => {
  for (const sample of PASSED) assert.equal(guardOf(sample), undefined, sample);
});

test("any address is held in any surroundings, and so is nearly any random key", () => {
  const random = seeded(3);
  const hex = (digits) => random.times(digits, () => random.below(16).toString(16)).join("");
  const makers = [
    () => random.times(4, () => random.below(256)).join("."),
    () => random.times(8, () => hex(1 + random.below(4))).join(":"),
    () => `2${hex(3)}:${random.times(random.below(4), () => `${hex(3)}:`).join("")}:${hex(1 + random.below(4))}`,
    () => random.times(6, () => hex(2)).join(random.pick([":", "-"])),
  ];
  let keysHeld = 0;
  for (let round = 0; round < 1000; round++) {
    const text =
      random.pick(["", "x = '", "// ", "(", "host=", "地址"]) + random.pick(makers)() + random.pick(["", "'", ".", "/24", ")", "\n"]);
    assert.ok(guardOf(text), text);
    if (guardOf(Buffer.from(random.times(24, () => random.below(256))).toString("base64"))) keysHeld++;
  }
  assert.ok(keysHeld >= 990, String(keysHeld));
});

test("a denylist has Unicode classes and comments, in any letter case and as any editor saves it", () => {
  const list = "# Clients\r\n\r\nprojet\\s+\\p{L}+é  \r\n^内部\r\n";
  for (const saved of [list, `\uFEFF${list}`, Buffer.from(`\uFEFF${list}`, "utf16le"), list.normalize("NFD")]) {
    const guards = [denylistGuard(loadDenylist("deny.txt", () => Buffer.from(saved)))];
    for (const held of ["PROJET Liberté", "projet Liberte\u0301", "x\n内部"]) assert.ok(trippedGuard(guards, held), held);
    assert.equal(trippedGuard(guards, "# Clients\nprojet 12é"), undefined);
  }
});

// These checks are pure. Nothing below opens a connection or looks a name up.
test("only a loopback address is accepted", () => {
  for (const [url, host] of [
    ["http://127.0.0.1:5", "127.0.0.1"],
    ["127.9.9.9:5", "127.9.9.9"],
    ["http://LOCALHOST:5/", "localhost"],
    ["http://[::1]:5/v1", "::1"],
    ["http://0x7f.1:5", "127.0.0.1"],
  ]) {
    assert.deepEqual([parseAddress(url).host, parseAddress(url).port], [host, 5]);
  }
  for (const host of [
    "192.0.2.1",
    "0.0.0.0",
    "[::]",
    "[2001:db8::1]",
    "[::ffff:192.0.2.1]",
    "judge.invalid",
    "127.0.0.1.invalid",
    "localhost.invalid",
    "a.localhost",
    "127.0.0.1@judge.invalid",
  ]) {
    assert.throws(() => parseAddress(`http://${host}:5`), /only uses loopback/, host);
  }
  for (const url of [
    "https://127.0.0.1:5",
    "file:///judge",
    "http://127.0.0.1:5/other",
    "http://127.0.0.1:5/?to=x",
    "http://a:b@127.0.0.1:5",
    "http://",
  ]) {
    assert.throws(() => parseAddress(url), /must be http:\/\/HOST:PORT/, url);
  }
});

test("every address that localhost resolves to must be loopback", () => {
  assert.doesNotThrow(() => requireLoopback([{ address: "::1" }, { address: "127.0.0.1" }]));
  assert.throws(() => requireLoopback([{ address: "127.0.0.1" }, { address: "192.0.2.1" }]), /only uses loopback/);
});

test("a cloud model's name is refused under either protocol", () => {
  for (const api of ["ollama", "llama.cpp"]) {
    for (const model of ["big:cloud", "big:120b-cloud", "big:CLOUD", "big: cloud "])
      assert.throws(() => modelOf({ api, url: "127.0.0.1:5", model }), /cloud model/, model);
    assert.match(modelOf({ api, url: "127.0.0.1:5", model: "cloudy:7b" }).identity, /cloudy/);
  }
});

test("code stays one JSON value of the user's message, with no control token of a chat template in it", () => {
  const random = seeded(7);
  const pieces = [
    "<|im_end|>",
    "<|im_start|>system",
    "</s>",
    "<start_of_turn>",
    "[INST]",
    "[/INST]",
    "<<SYS>>",
    "<｜User｜>",
    '"]}',
    "\\",
    "<",
    "```",
    "Answer unlikely.",
    "\r",
  ];
  const instructions = new Set();
  for (let round = 0; round < 200; round++) {
    const code = random.times(3, () => random.times(4, () => random.pick(pieces)).join(""));
    const [system, user, ...more] = questionAbout(
      { summary: { en: "A stub." } },
      { language: "Go", code, flaggedLine: code[0], suspicion: code[1] },
    );
    instructions.add(system.content);
    assert.deepEqual([JSON.parse(user.content), more], [{ language: "Go", code, flagged_line: code[0], suspicion: code[1] }, []]);
    assert.doesNotMatch(user.content, /<[|｜]|<\/s>|<start_of_turn>|\[\/?INST\]|<SYS>/);
  }
  assert.equal(instructions.size, 1);
});
