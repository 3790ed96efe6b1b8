import { t } from "../../../base/text";
import { standsFirstOnLine } from "../../syntax/passages";
import { hasRole } from "../../facts/roles";
import { addedPassages, filledLinesOf } from "../passages";
import { phrases } from "../phrases";
import type { Rule } from "../rule";

const CODE = phrases`
  code, file, functions?, methods?, class(es)?, components?, implementations?, imports?, logic, module, script, content, tests?,
  routes?, handlers?, styles?, config(uration)?, body, fields, properties, props, cases, helpers, setup, definitions?, exports`;
const WHICH = phrases`(rest|remainder) of( the| your| this)?, existing, previous, original, other, remaining, unchanged`;
const SUBJECT = phrases`(the |all |your )?${WHICH} (\w+ ){0,3}?${CODE}, (the )?rest, everything else`;
const AS_IT_WAS = phrases`unchanged, (the )?same( as before)?, as before, as is, as it was, untouched, omitted, unmodified, intact`;
const STAYS = phrases`((is|are|remains?|stays?|kept|left|continues?) )?(exactly )?${AS_IT_WAS}( for brevity| here| below| above)?`;

/** With dots around it, naming the missing code is enough. Without them, the comment must say that it is left out. */
const WITH_DOTS = phrases`(keep )?${SUBJECT}( continues| remains?| follows| above| below)?, (\w+ ){0,5}${STAYS}`;
const WITHOUT_DOTS = phrases`
  ${SUBJECT} ${STAYS}, ${SUBJECT} (goes )?here, keep (the |all )?existing code( here| unchanged)?,
  (\w+ ){0,3}(omitted|truncated) for brevity`;
/** "Other fields are unchanged" says what the program does to its data. */
const ABOUT_DATA = phrases`
  fields, properties, props, content, config\w*, body, cases, styles?, routes?, ^(the )?(rest|everything else) (?!of\b)\w+,
  (original|existing|other) file, untouched, intact, left, kept`;
const DOTS = /^[[(<\s]*(?:\.{3}|…)|(?:\.{3}|…)[\])>\s]*$/;
const MAX_LENGTH = 120;

export const elidedCode: Rule = {
  name: "elided-code",
  phase: 1,
  mayBeBug: true,
  label: t("elided code", "被省略的代码"),
  summary: t("A comment that stands in for code.", "用来代替代码的注释。"),
  grades: ["forbidden", "likely"],
  reads: ["comment"],
  roles: { test: "read" },
  trigger:
    /\b(?:rest|remainder|existing|previous|original|other|remaining|unchanged|untouched|unmodified|intact|same|everything|omitted|brevity|before|as i[st])\b/i,
  *check(document) {
    for (const passage of addedPassages(document, ["comment"], elidedCode.trigger)) {
      const lines = passage.isDoc && passage.raw.trim().includes("\n") ? [] : filledLinesOf(passage, "ownWords");
      for (const { start, end, text } of lines.filter((line) => line.text.length < MAX_LENGTH)) {
        const words = text
          .replace(/[.…()[\]<>,]/g, " ")
          .replace(/\s+/g, " ")
          .trim();
        const hasDots = DOTS.test(text);
        const standsAlone = lines.length === 1 && standsFirstOnLine(document.text, passage.start) && !ABOUT_DATA.occursIn(words);
        if (!(hasDots && WITH_DOTS.isAllOf(words)) && !((hasDots || standsAlone) && WITHOUT_DOTS.isAllOf(words))) continue;
        const grade = hasRole(document.path, "example") || lines.length > 2 ? "likely" : "forbidden";
        yield {
          start,
          end,
          grade,
          message: t(
            "Code may be missing here. Put back what this comment stands for, and delete the comment.",
            "此处可能缺少代码。请补回这条注释所代替的内容，并删除注释。",
          ),
        };
      }
    }
  },
};
