// The JavaScript files that are in use although nothing imports them.
import { parseManifest } from "../../../base/json";
import { anyOf } from "../../../base/patterns";
import { files, folders } from "../model/conventions";
import { TOP_LEVEL_ACTION, type Files } from "../model/modules";

/** Tools and hosts load these from any project. Paths are from the package's folder. */
export const LOADED = anyOf(
  "",
  String.raw`^(?:src/)?(?:index|main|app|App|server|cli|mod|worker|extension|background|content|preload|renderer)\.\w+$`,
  String.raw`^(?:src/)?(?:main|preload|renderer)/index\.|^(?:api|functions)/|(?:^|/)\.`,
  String.raw`[.-](?:config|conf|setup|stories|story|d|worker|bench|test-d|cy|e2e-spec|gen|user)\.(?:\w+\.)?\w+$`,
  folders(String.raw`public|static|assets|www|templates?|[\w-]*migrat[\w-]*|[\w-]*seed(?:er)?s|netlify|supabase|convex|cypress|k6`),
  files(String.raw`\w+file|setup\w+|sw|service-worker|gatsby-\w+|vitest\.\w+|env|\+.*|.*\[.*\].*`),
);

export const RUNS_ITSELF = /\brequire\.main\b|\bimport\.meta\.main\b|\bprocess\.argv\b/;

export const isEntryPoint: Files["isEntryPoint"] = async ({ code }, tree, wasImported) => {
  if (RUNS_ITSELF.test(code) || (!wasImported && TOP_LEVEL_ACTION.test(code) && !/\bexports?\b/.test(code))) return true;
  const [manifest] = await tree.around("package.json");
  const exportsByPattern = JSON.stringify(parseManifest(manifest?.text).exports ?? "").includes("*");
  return exportsByPattern || (await tree.around("nuxt.config.ts", "nuxt.config.js", "components.d.ts")).length > 0;
};
