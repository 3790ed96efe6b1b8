// The two servers' protocols. A loopback address does not prove that the model is local, so each server is asked first.
import { UserError } from "../../base/errors";
import { isRecord } from "../../base/json";
import { t } from "../../base/text";
import type { JudgeConfig } from "../../core/policy/config";
import { call, parseAddress, type Server } from "./http";
import { ANSWER_SCHEMA, CONTEXT_TOKENS, MAX_ANSWER_TOKENS, type Message } from "./question";

export interface Model {
  /** Tells one model's judgments from another's. */
  identity: string;
  /** Throws unless the server runs the model itself. It sends no code. */
  requireLocal(): Promise<void>;
  /** Gives the model's text, if the reply has any. */
  chat(messages: Message[]): Promise<unknown>;
}

const DEFAULT_TIMEOUT_SECONDS = 120;
// Ollama trims the tag and ignores its case.
const CLOUD_NAME = /[:-]\s*cloud\s*(?::|$)/i;
const SAMPLING = { temperature: 0, seed: 1 };

function forwarded(model: string): UserError {
  return new UserError(
    t(
      `"${model}" is a cloud model, and the judge only uses local ones. No code was sent.`,
      `"${model}" 是云端模型，而评判只使用本地模型。未发送任何代码。`,
    ),
  );
}

function wrongServer({ origin }: Server, expected: string): UserError {
  return new UserError(
    t(
      `The server at ${origin} is not ${expected}, so it might forward code. None was sent. Check "judge.api" and "judge.url".`,
      `位于 ${origin} 的服务器不是 ${expected}，可能会转发代码，因此未发送任何代码。请检查 "judge.api" 和 "judge.url"。`,
    ),
  );
}

const contentOf = (holder: unknown): unknown => (isRecord(holder) && isRecord(holder.message) ? holder.message.content : undefined);

function ollama(server: Server, model: string): Model {
  return {
    identity: `ollama ${model}`,
    async requireLocal() {
      const shown = await call(server, "/api/show", { model });
      if (!shown) throw wrongServer(server, "Ollama");
      if (shown.remote_host || shown.remote_model) throw forwarded(model);
    },
    async chat(messages) {
      // Without `num_ctx` a long prompt is cut silently. Thinking would use up the answer's tokens.
      const options = { ...SAMPLING, num_ctx: CONTEXT_TOKENS, num_predict: MAX_ANSWER_TOKENS };
      return contentOf(await call(server, "/api/chat", { model, messages, stream: false, think: false, format: ANSWER_SCHEMA, options }));
    },
  };
}

function llamaServer(server: Server, model: string | undefined): Model {
  return {
    identity: `llama.cpp ${model ?? server.origin}`,
    // Gateways to hosted models speak this protocol too, and so does a signed-in Ollama.
    async requireLocal() {
      const models = (await call(server, "/v1/models"))?.data;
      const isOwn = (entry: unknown): boolean => isRecord(entry) && entry.owned_by === "llamacpp";
      if (!Array.isArray(models) || models.length === 0 || !models.every(isOwn)) throw wrongServer(server, "llama-server");
    },
    async chat(messages) {
      const reply = await call(server, "/v1/chat/completions", {
        ...{ model, messages, stream: false, ...SAMPLING, max_tokens: MAX_ANSWER_TOKENS },
        // The schema is ignored unless it is nested like this.
        response_format: { type: "json_schema", json_schema: { name: "judgment", strict: true, schema: ANSWER_SCHEMA } },
        chat_template_kwargs: { enable_thinking: false },
      });
      return contentOf(Array.isArray(reply?.choices) ? reply.choices[0] : undefined);
    },
  };
}

/** Checks the settings. It makes no request. */
export function modelOf({ api = "ollama", url, model, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: JudgeConfig): Model {
  const server = { ...parseAddress(url), timeoutSeconds };
  if (model !== undefined && CLOUD_NAME.test(model)) throw forwarded(model);
  if (api !== "ollama") return llamaServer(server, model);
  if (model === undefined)
    throw new UserError(
      t('"judge.model" is missing. "ollama list" shows the names.', '缺少 "judge.model"。"ollama list" 可列出模型名称。'),
    );
  return ollama(server, model);
}
