import assert from "node:assert/strict";
import { test } from "node:test";
import { BOTH, BUILD, CHECK, checkout, pullRequest, runStep } from "../integrations/action";
import { missing } from "../support/sandbox";
import { realSource, withNpm } from "./support";

test(
  "the action builds from a bare checkout of itself, and reports the pull request's lines and messages",
  { skip: missing("npm-12") },
  () => {
    const action = realSource();
    const clone = checkout("topic");
    const built = runStep(BUILD, clone, { actionPath: action.dir, env: { NODE_ENV: "production", ...withNpm("npm-12").env } });
    assert.equal(built.status, 0, built.output);
    const { status, found } = runStep(CHECK, clone, { event: pullRequest("topic"), actionPath: action.dir });
    assert.deepEqual([status, found], [1, BOTH]);
    assert.equal(clone.git("status", "--porcelain"), "");
  },
);
