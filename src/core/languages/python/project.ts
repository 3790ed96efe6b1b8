import type { Project } from "../model/project";

export const project: Project = {
  async commands({ path }, tree) {
    const manifests = await tree.around("pyproject.toml", "setup.cfg", "setup.py");
    const declaring = manifests.filter(({ text }) => /^\[(?:project|tool\.poetry)\.scripts\]|console_scripts/m.test(text));
    const modules = declaring.flatMap(({ text }) => [...text.matchAll(/= *["']?([\w.]+):\w/g)].map(([, name]) => name!));
    const dotted = `.${path.replace(/(?:\/__init__)?\.py$/, "").replaceAll("/", ".")}`;
    const any = declaring.length > 0 || (await tree.around("__main__.py")).length > 0;
    return { any, isThisFile: modules.some((name) => dotted.endsWith(`.${name}`)) };
  },
};
