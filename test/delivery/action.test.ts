import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { relative } from "node:path";
import { test } from "node:test";
import { BOTH, BUILD, CHECK, checkout, pullRequest, runStep } from "../integrations/action";
import { PROJECT, Sandbox } from "../support/sandbox";

test("the action builds from a bare checkout of itself, and reports the pull request's lines and messages", () => {
  const action = new Sandbox();
  const isCheckedIn = (path) => !/^(?:node_modules|dist|bench|\.git|\.ci)$/.test(relative(PROJECT, path));
  cpSync(PROJECT, action.dir, { recursive: true, filter: isCheckedIn });
  const clone = checkout("topic");
  const built = runStep(BUILD, clone, {
    actionPath: action.dir,
    env: { NODE_ENV: "production", NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS },
  });
  assert.equal(built.status, 0, built.output);
  const { status, found } = runStep(CHECK, clone, { event: pullRequest("topic"), actionPath: action.dir });
  assert.deepEqual([status, found], [1, BOTH]);
  assert.equal(clone.git("status", "--porcelain"), "");
});
