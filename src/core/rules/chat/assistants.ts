// How each assistant signs its work. The addresses, trailers and links come from public histories and reports.
import { phrases, type Phrases } from "../phrases";

interface Assistant {
  /** What its "Generated with" footer calls it. */
  names?: Phrases;
  /** Names of its chat or its models, which people also write in captions and credits. */
  models?: Phrases;
  /** The other lines of its footer, with their links left out. */
  footers?: Phrases;
  /** How its own trailers open. */
  trailers?: Phrases;
  /** How a link to one of its sessions opens, after `https://`. */
  links?: readonly string[];
  /** Its addresses. One with no domain is an account at GitHub. */
  addresses?: readonly string[];
}

export const ASSISTANTS: readonly Assistant[] = [
  { names: phrases`aider`, addresses: ["aider@aider.chat", "noreply@aider.chat", "noreply@aider.dev"] },
  { names: phrases`Amazon Q( Developer)?`, addresses: ["amazon-q-developer[bot]"] },
  { names: phrases`Amp`, trailers: phrases`Amp-Thread(-ID)?:`, links: ["ampcode.com/threads/"], addresses: ["amp@ampcode.com"] },
  {
    names: phrases`Claude Code`,
    models: phrases`Claude`,
    trailers: phrases`Claude-Session:`,
    links: ["claude.ai/code/session_"],
    addresses: [
      "noreply@anthropic.com",
      "claude-code@anthropic.com",
      "claude@anthropic.com",
      "claude[bot]",
      "anthropic-claude[bot]",
      "claude-code-action[bot]",
    ],
  },
  { names: phrases`Cline`, addresses: ["cline[bot]"] },
  { addresses: ["coderabbitai[bot]"] },
  {
    names: phrases`(OpenAI )?Codex( CLI)?`,
    models: phrases`ChatGPT, GPT-\d[\w.-]*`,
    links: ["chatgpt.com/codex/tasks/"],
    addresses: ["codex@openai.com", "noreply@openai.com", "openai-codex[bot]", "chatgpt-codex-connector[bot]"],
  },
  {
    names: phrases`(GitHub )?Copilot( CLI)?`,
    trailers: phrases`Agent-Logs-Url:`,
    addresses: ["copilot@github.com", "copilot", "copilot[bot]", "copilot-swe-agent[bot]"],
  },
  { names: phrases`Continue`, addresses: ["noreply@continue.dev"] },
  { names: phrases`Crush`, addresses: ["crush@charm.land", "noreply@crush.charm.land"] },
  {
    names: phrases`Cursor( Agent| AI)?`,
    footers: phrases`Made with Cursor`,
    trailers: phrases`Made-with: Cursor`,
    links: ["cursor.com/agents", "cursor.com/background-agent"],
    addresses: ["cursoragent@cursor.com", "cursor[bot]"],
  },
  { names: phrases`Devin( AI)?`, links: ["app.devin.ai/sessions/"], addresses: ["devin-ai-integration[bot]"] },
  { names: phrases`(Factory )?Droid`, addresses: ["factory-droid[bot]", "droid@factory.ai", "noreply@factory.ai"] },
  {
    names: phrases`Gemini (CLI|Code Assist)`,
    models: phrases`(Google )?Gemini`,
    addresses: ["gemini@google.com", "gemini-code-assist[bot]", "google-labs-jules[bot]"],
  },
  { footers: phrases`via Happy`, addresses: ["yesreply@happy.engineering"] },
  { names: phrases`Junie`, addresses: ["junie@jetbrains.com"] },
  { names: phrases`Kiro`, addresses: ["kiro-agent", "noreply@kiro.dev", "kiro@kiro.dev"] },
  { names: phrases`Lovable`, trailers: phrases`X-Lovable-Edit-ID:`, addresses: ["lovable-dev[bot]", "gpt-engineer-app[bot]"] },
  { names: phrases`OpenCode`, addresses: ["noreply@opencode.ai"] },
  { names: phrases`OpenHands`, addresses: ["openhands@all-hands.dev"] },
  { names: phrases`Qwen[- ]Coder?`, addresses: ["qwen-coder@alibabacloud.com", "noreply@qwen.ai"] },
  { names: phrases`Replit Agent`, trailers: phrases`Replit-(Commit|Helium)-[\w-]+:`, addresses: ["agent@replit.com"] },
  { names: phrases`Roo Code`, addresses: ["roomote@roocode.com", "roomote[bot]"] },
  { names: phrases`Tabnine`, addresses: ["noreply@tabnine.com"] },
  { names: phrases`TRAE( CLI)?`, addresses: ["noreply@bytedance.com", "noreply@trae.ai", "traeagent"] },
  { addresses: ["oz-agent@warp.dev", "agent@warp.dev"] },
  { names: phrases`Windsurf( Cascade)?, Codeium`, addresses: ["noreply@windsurf.com", "cascade@windsurf.ai", "windsurf-bot[bot]"] },
];
