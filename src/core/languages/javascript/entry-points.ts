// The JavaScript files that are in use although nothing imports them.
import { parseManifest } from "../../../base/json";
import { files, folders } from "../model/conventions";
import { TOP_LEVEL_ACTION, type Files } from "../model/modules";
import { anyOf } from "../model/testing";

/** Tools and hosts load these from any project. Paths are from the package's folder. */
export const LOADED = anyOf(
  "",
  String.raw`^(?:src/)?(?:index|main|app|App|server|cli|mod|worker|extension|background|content|preload|renderer)\.\w+$`,
  String.raw`^(?:src/)?(?:main|preload|renderer)/index\.|^(?:api|functions)/|(?:^|/)\.`,
  String.raw`[.-](?:config|conf|setup|stories|story|d|worker|bench|test-d|cy|e2e-spec|gen|user)\.(?:\w+\.)?\w+$`,
  folders(String.raw`public|static|assets|www|templates?|[\w-]*migrat[\w-]*|[\w-]*seed(?:er)?s|netlify|supabase|convex|cypress|k6`),
  files(String.raw`\w+file|setup\w+|sw|service-worker|gatsby-\w+|vitest\.\w+|env|\+.*|.*\[.*\].*`),
);

/** Each row has the packages of some frameworks, and then the paths that they load. */
const FRAMEWORKS: readonly (readonly [packages: string, ...paths: string[]])[] = [
  [
    "next nextra vinext",
    String.raw`(?:^|/)pages/_(?:app|document|error)\.|^(?:src/)?pages/`,
    String.raw`^(?:src/)?(?:middleware|proxy|instrumentation[\w-]*|mdx-components|i18n(?:/request)?)\.`,
    files("page|layout|route|loading|error|global-\\w+|not-found|template|default|forbidden|unauthorized"),
    files("sitemap|robots|manifest|(?:apple-)?icon\\d*|\\w+-image\\d*|_meta"),
  ],
  // These import by themselves, from any folder.
  ["nuxt3? nitro(?:pack)? unplugin-auto-import unplugin-vue-\\w+ ember-cli sails egg hexo wxt plasmo meteor-node-stubs umi", "^"],
  ["@adonisjs/core @strapi/strapi @medusajs/medusa @redwoodjs/.* @tarojs/.* @dcloudio/.* @umijs/.*", "^"],
  [
    "@remix-run/.* @react-router/.* @sveltejs/kit @solidjs/start @builder.io/qwik-city @tanstack/.*(?:router|start).* honox vike waku",
    folders("routes|params|islands"),
    files(String.raw`root|routes|router|client|start|hooks(?:\.\w+)?|entry[.-][\w-]+`),
  ],
  [
    "astro gatsby vite-plugin-pages @docusaurus/core vitepress vuepress",
    folders("pages|theme|actions|content"),
    String.raw`(?:^|/)(?:middleware\b|sidebars\b|html\.)`,
  ],
  ["expo-router", folders("app")],
  ["@?oclif(?:/.*)? @sapphire/framework pastel gluegun", folders("commands|hooks|listeners|preconditions|extensions")],
  ["@fastify/autoload fastify-cli", folders("routes|plugins")],
  ["@raycast/api", "^src/(?:tools/)?[^/]+$"],
];

/** The paths that a package's frameworks load. */
export function loadedBy(dependencies: ReadonlySet<string>): RegExp[] {
  const names = [...dependencies].join("\n");
  const isUsed = (packages: string): boolean => new RegExp(`^(?:${packages.replaceAll(" ", "|")})$`, "m").test(names);
  return FRAMEWORKS.flatMap(([packages, ...paths]) => (isUsed(packages) ? anyOf("", ...paths) : []));
}

export const RUNS_ITSELF = /\brequire\.main\b|\bimport\.meta\.main\b|\bprocess\.argv\b/;

export const isEntryPoint: Files["isEntryPoint"] = async ({ code }, tree, wasImported) => {
  if (RUNS_ITSELF.test(code) || (!wasImported && TOP_LEVEL_ACTION.test(code) && !/\bexports?\b/.test(code))) return true;
  const [manifest] = await tree.around("package.json");
  const exportsByPattern = JSON.stringify(parseManifest(manifest?.text).exports ?? "").includes("*");
  return exportsByPattern || (await tree.around("nuxt.config.ts", "nuxt.config.js", "components.d.ts")).length > 0;
};
