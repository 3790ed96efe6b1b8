// Whether a comment's words only say what the code does. Any sign that they tell more keeps the comment.
import { CJK } from "../../../base/letters";
import { FUNCTION_WORDS, stem, stemSet, stemsSaidBy, wordSet, wordsOf } from "../../../base/words";
import { phrases } from "../phrases";

/** A reason, a purpose, a duty, a doubt, or something that happens at another time or place. */
const EXPLAINS = phrases`
  because, since, so, thus, hence, therefore, otherwise, due, why, in case, in order, as (it|they|we|per|a fallback), but, though, although, unless,
  avoid\w*, prevent\w*, guarantee\w*, preserv\w+, instead, rather, regardless, even, despite, purpose, intentional\w*, deliberate\w*, explicit\w*,
  must, never, always, cannot, can't, won't, will, would, may, might, could, we'll, assum\w+, expects, requires, needs, depends, relies, means,
  important, critical, careful, warning, caution, note, nb, hack\w*, workaround, trick, todo, fixme, xxx, bug, see, per, cf, e\.g, i\.e, etc,
  for now, yet, still, later, earlier, (?<!\b(if|whether)\b.*)already, anymore, no longer, temporar(y|ily) (fix|disabl\w+), deprecated, legacy, compat\w*, backwards?,
  elsewhere, above, below, upstream, downstream, caller\w*, (used|called|handled|set|required|needed|provided|managed|done) (by|in|for|from|to|on),
  race, deadlock\w*, atomic\w*, thread-safe\w*, safe(ly|ty)?, security, performance, efficien\w+, faster, expensive, lazily, best[-\s]effort,
  force\w*, ignore\w*, silently, swallow\w*, no-?op, nothing, fall(s|ing)?[-\s]?(through|thru), unreachable, just, here, ^for (?!each|every), \d+-\d+, same as, like, mirror\w*, matches`;
const ORDER = phrases`before, first(?! \w), last(?! \w), in advance, up front, early`;
/** These tell of a time or a limit, unless the code has every word of the comment. */
const LIMITS = phrases`after, first, last, until, while, once, again, only, not, no, \w+n't, without, except, at (least|most)`;
/** What follows one of these is an aim or a circumstance, unless the code has every word of it. */
const CLAUSE = phrases`when, during, which, where, that, should, can, is, are, was, were, has, have, be, as, via, for(?! each| every| all), to(?! the| an?\b)`;
/** After these, "is" and "to" belong to what the code does. */
const ASKS = phrases`(check|see|test|verify|determine|assert|confirm|wait|listen|look|search|try|attempt)( (if|whether|that|for|to|which))?, should, if`;
const LINKS = wordSet("do does re is are was were has have be been can should that to which when during where as via");
/** Only the marks of a plain phrase. Brackets, dashes and a second sentence bring a remark. */
const PLAIN = /^[A-Za-z_](?:[\w ,'’/&]|[-.](?<=[\w ].)(?=\w)|\(\))*(?:[.:]|\.\.\.)?$/;

/** The verbs with which most narration opens. */
export const PLAIN_VERBS = stemSet(
  "add append apply assign build cache calculate call cancel check clean cleanup clear close collect combine compute configure " +
    "convert copy count create declare decrement define delete determine dispatch display emit execute export extract fetch filter find " +
    "format generate get handle hide import increase increment init initialise initialize insert invoke iterate join load log loop " +
    "make mark merge multiply normalize notify open parse prepare print process push raise read record refresh register remove render " +
    "reset resolve restore retrieve return run save send set setup show sort split start stop store subtract throw toggle track update " +
    "validate verify wait write",
);
const OTHER_VERBS = stemSet(
  "accept access accumulate activate adjust advance aggregate allocate analyze arrange assemble assert attach attempt await bind " +
    "broadcast capture change choose click clone commit compare compile confirm connect construct continue decide decode decrypt " +
    "deduplicate default deserialize destroy detect disable disconnect dispose download draw drop enable encode encrypt ensure enter " +
    "escape estimate evaluate exit expand expose fill finish flatten flush focus forward gather grab group highlight identify include " +
    "inject inspect install instantiate launch list listen locate look lookup map measure memoize mock mount move navigate obtain " +
    "output pass perform persist pick pop populate prepend prompt prune publish put query queue rebuild receive recreate redirect " +
    "reload rename replace report request rerender resize restart reverse sanitize scan schedule scroll search select serialize " +
    "simulate skip spawn strip style submit subscribe switch sync test tokenize transform trigger trim try unregister unsubscribe " +
    "unwrap upload use walk watch wrap",
);
const isVerb = (word: string): boolean => PLAIN_VERBS.has(stem(word)) || OTHER_VERBS.has(stem(word));
/** Words that any code could be described with. */
const COMMON = stemSet(
  "if whether any all each every new current existing up out back there exist has have or some both also its their them given specified provided " +
    "necessary needed required present available found valid correct correctly properly successfully appropriate relevant based using " +
    "data value result object item element entry info information detail content list array field property variable function method " +
    "instance logic state helper utility type interface constant import export main basic additional other actual final initial " +
    "section component prop hook handler getter setter constructor private public internal definition declaration implementation " +
    "setup cleanup teardown arrange act assert mock test case style action operation call api ui id",
);
const LEAD_IN = phrases`((now|then|next|finally|also|and|we|let's)[,]? )+, first[,]? (?=try|check), (phase|part|test|check|case) \d\d?: `;
/** The parts of a test. They go together, or those that are left would look odd. */
const TEST_PART = /^(?:(?:given|when|then|arrange|act|assert)(?: ?[&/] ?| and |:?$))+$/i;
const SHORT_FORMS: Readonly<Record<string, string>> = {
  msg: "message",
  ctx: "context",
  cfg: "config configuration",
  db: "database",
  btn: "button",
  img: "image",
  idx: "index",
  tmp: "temp temporary",
  len: "length empty",
  expect: "verify check should",
  assert: "verify check should",
  catch: "handle error",
  except: "handle error exception",
};
/** A number or a pattern, whose meaning the comment may be the only one to give. */
const MAGIC_VALUE =
  /(?<![\w.$-])(?![01]\b(?!\.\d))\d|\\[^\Wnt]|[(=,] ?\/[^/\s>*].*\/|\b(?:re|regexp|Regex|Pattern)(?:\.|::)| (?:<<|>>|\^) /;
const CONDITION = /^[\s}{]*(?:else )?(?:if|elif|unless|guard)\b/;
const AIMS = wordSet(
  "allow keep let match fit fix help reduce support improve speed limit protect indicate signal satisfy work be give free release break",
);
const UNITS = stemSet("ms milliseconds seconds minutes hours days px pixels bytes bits kb mb gb cents percent percentage degrees radians");
const MAX_WORDS = 12;
const MAX_TITLE_WORDS = 6;
const MAX_NEW_WORDS = 3;

const IN_CHINESE = {
  plain: new RegExp(`^(?=.*[${CJK}])[\\w ${CJK}]{2,16}$`),
  verb: /^(?:获取|设置|创建|初始化|检查|判断|更新|删除|添加|保存|加载|返回|计算|处理|发送|解析|构建|生成|调用|遍历|查询|查找|验证|校验|清空|清除|清理|关闭|打开|显示|隐藏|渲染|读取|写入|转换|定义|导入|导出|注册|重置|执行|启动|停止|提取|过滤|移除|插入|合并|监听|绑定|安装|重启|配置|测试|检测|运行|打印|统计|下载|上传|记录|输出|连接|模拟|准备|组装|替换)/,
  explains:
    /因|避免|防止|否则|必须|注意|确保|保证|以便|以免|为了|用于|兼容|需|不|未|非|无|仅|只|先|(?<!当)前(?!端)|后(?!端)|再|时(?!间)|才|但|如果|默认|可能|暂|\d/,
};

/** Whether a reader gets a word from the code: from its names, their short forms, or what its operators do. */
export function isSaidBy(code: string): (word: string) => boolean {
  const names = [...new Set(wordsOf(code))];
  const spelledOut = names.flatMap((name) => (Object.hasOwn(SHORT_FORMS, name) ? SHORT_FORMS[name]!.split(" ") : []));
  const stems = new Set([...stemsSaidBy(code), ...spelledOut.map(stem)]);
  const isAkin = (word: string, name: string): boolean =>
    name.length > 2 && ((word.length > name.length + 2 && word.startsWith(name)) || (word.length > 3 && name.includes(word)));
  return (word) => stems.has(stem(word)) || names.some((name) => isAkin(word, name));
}

/** Whether some words are a short phrase with no sign of a remark. */
export function isPlainPhrase(said: string): boolean {
  if (IN_CHINESE.plain.test(said)) return !IN_CHINESE.explains.test(said);
  return PLAIN.test(said) && said.split(" ").length <= MAX_WORDS && !EXPLAINS.occursIn(said);
}

/** Whether some words only name a section. */
export function isTitle(said: string): boolean {
  const words = wordsOf(said);
  const statesFact =
    LIMITS.occursIn(said) || ORDER.occursIn(said) || words.some((word) => UNITS.has(stem(word)) || /^(?:is|are|should)$/.test(word));
  return isPlainPhrase(said) && said.split(" ").length <= MAX_TITLE_WORDS && !statesFact;
}

/** The verb that opens a phrase, with the words that belong to it. */
function verbOpening(phrase: string, isCondition: boolean): string | undefined {
  const question = ASKS.opening(phrase);
  if (question) return question;
  const [opening, word = ""] = (isCondition ? /^(?:only |auto-|re-)?(\w+)(?![\w-])/i : /^(?:auto-|re-)?(\w+)(?![\w-])/i).exec(phrase) ?? [];
  return isVerb(word.toLowerCase()) && !word.endsWith("ed") ? opening : undefined;
}

/** The end of a phrase, from the first word that opens an aim or a circumstance. Before a noun, "to" opens none. */
function clauseOf(phrase: string): string {
  for (const { index, 0: word } of CLAUSE.allIn(phrase)) {
    const [, next = ""] = wordsOf(phrase.slice(index));
    if (word !== "to" || isVerb(next) || AIMS.has(next)) return phrase.slice(index);
  }
  return "";
}

/** The words that carry meaning: those that the code says, and those that it does not. */
function sortedWords(phrase: string, isSaid: (word: string) => boolean): [known: string[], unknown: string[]] {
  const isEmpty = (word: string): boolean => FUNCTION_WORDS.has(word) || COMMON.has(stem(word)) || LINKS.has(word) || LIMITS.isAllOf(word);
  const words = wordsOf(phrase.replace(/n['’]t\b/, "")).filter((word) => !isEmpty(word));
  return [words.filter(isSaid), words.filter((word) => !isSaid(word))];
}

/** A number, a unit, or the name of something that is not in the code. */
function isSpecific(word: string, phrase: string): boolean {
  const capitalized = wordsOf((phrase.match(/(?<!^)[A-Z][a-z]+|[A-Z]{2,}/g) ?? []).join(" "));
  const isInTitleCase = !/ (?!and |or )[a-z]/.test(phrase) && !/[A-Z]{2}.*[a-z]/.test(phrase);
  return /\d/.test(word) || UNITS.has(stem(word)) || (capitalized.includes(word) && !isInTitleCase);
}

/** Whether a comment says what some lines do, or labels them, and no more. After a verb, `spare` of its words may be new. */
export function narrates(written: string, lines: readonly string[], spare = MAX_NEW_WORDS): boolean {
  const said = written.replace(/["`]/g, "");
  if (TEST_PART.test(said) && spare === MAX_NEW_WORDS) return true;
  const phrase = said.slice(LEAD_IN.opening(said)?.length ?? 0).trim();
  if (!isPlainPhrase(phrase) || lines.length === 0) return false;
  const mayExplainValue = MAGIC_VALUE.test(lines[0]!);
  if (IN_CHINESE.plain.test(phrase)) return spare === MAX_NEW_WORDS && !mayExplainValue && IN_CHINESE.verb.test(phrase);

  const isCondition = CONDITION.test(lines[0]!);
  const verb = verbOpening(phrase, isCondition);
  const object = phrase.slice(verb?.length ?? 0);
  // The "is" or "not" of a condition belongs to the code's own `if`.
  const clause = clauseOf(verb && ASKS.opens(verb) ? object.replace(/\b(?:is|are|was|were|has|have|be|can|to)\b/g, "") : object);
  const isLimited = LIMITS.occursIn(isCondition && /\bif\b/i.test(phrase) ? object.replace(/\b(?:not?|\w+n't)\b/g, "") : object);
  // With no verb first, a sentence states a fact.
  if (ORDER.occursIn(object) || (!verb && (isLimited || /^(?!for |to )./.test(clause)))) return false;

  const isSaid = isSaidBy(lines.join("\n"));
  const [known, unknown] = sortedWords(object, isSaid);
  if (unknown.length === 0)
    return known.length > 0 || !(isLimited || clause || mayExplainValue || (spare === 0 && !wordsOf(phrase).some(isSaid)));
  const [knownInClause, unknownInClause] = sortedWords(clause, isSaid);
  const isAim = /^(?:for|to) /.test(clause);
  const clauseTellsMore = isAim
    ? unknownInClause.length >= Math.max(1, knownInClause.length)
    : unknownInClause.length > knownInClause.length + 1;
  if (isLimited || mayExplainValue || clauseTellsMore || unknown.some((word) => isSpecific(word, phrase))) return false;
  const shared = known.length + Number(verb !== undefined && isSaid(verb.toLowerCase()));
  return unknown.length <= (verb ? Math.min(spare, shared + 1) : Math.min(spare - 1, Math.ceil(shared / 2)));
}
