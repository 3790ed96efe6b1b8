// A review writes before each visit to the editor and at its end. The journal gets one run, so that one `undo` undoes it all.
import { applyFixes, type Applied, type ApplyRequest } from "../../repo/apply/apply-fixes";
import { Journal } from "../../repo/apply/journal";
import { withWriteLock } from "../../repo/apply/locks";
import { stateFolder } from "../../repo/apply/state-folder";

const COMMAND = "review";

export class OneRun {
  private number?: number;

  async apply(request: Omit<ApplyRequest, "command">): Promise<Applied> {
    const folder = stateFolder(request.repo);
    const journal = new Journal(folder);
    const [last = 0] = journal.numbers();
    const applied = await applyFixes({ ...request, command: COMMAND });
    await withWriteLock(folder, async () => {
      const [newest = 0, previous] = journal.numbers();
      if (newest !== last + 1 || journal.read(newest).command !== COMMAND) return;
      if (previous !== undefined && previous === this.number && !journal.read(previous).undone) {
        const run = journal.read(newest);
        // Undo takes the files in order, so the later edits come first.
        journal.write(newest, { ...run, files: [...run.files, ...journal.read(previous).files] });
        journal.remove(previous);
      }
      this.number = newest;
    });
    return applied;
  }
}
