// The files that frameworks load with no import. A file that is missing here is only listed as unreached: erase needs evidence too.
import { minimatch } from "../../../base/libraries";

const ANY_FILE = ["**"];
const ROUTES = ["**/routes/**", "**/{root,routes,router}.*", "**/entry[.-]*"];
const SITE = ["**/{pages,theme,content}/**"];
const COMMANDS = ["**/{commands,hooks}/**"];

/** By the package that brings a framework: globs from the folder of a package that depends on it. */
const FRAMEWORKS: Readonly<Record<string, readonly string[]>> = {
  "@adonisjs/core": ANY_FILE,
  "@builder.io/qwik-city": ROUTES,
  "@dcloudio/*": ANY_FILE,
  "@docusaurus/core": [...SITE, "sidebars*"],
  "@medusajs/medusa": ANY_FILE,
  "@raycast/api": ["src/*", "src/tools/*"],
  "@react-router/*": ROUTES,
  "@redwoodjs/*": ANY_FILE,
  "@remix-run/*": ROUTES,
  "@sapphire/framework": [...COMMANDS, "**/{listeners,preconditions}/**"],
  "@solidjs/start": ROUTES,
  "@strapi/strapi": ANY_FILE,
  "@sveltejs/kit": [...ROUTES, "**/params/**", "**/hooks.*"],
  "@tanstack/*{router,start}*": [...ROUTES, "**/{client,start}.*"],
  "@tarojs/*": ANY_FILE,
  "{@fastify/autoload,fastify-cli}": ["**/{routes,plugins}/**"],
  "{next,nextra,vinext}": [
    "{,src/}pages/**",
    "**/pages/_{app,document,error}.*",
    "{,src/}{middleware,proxy,instrumentation*,mdx-components,i18n,i18n/request}.*",
    "**/{page,layout,route,loading,error,global-*,not-found,template,default,forbidden,unauthorized,_meta}.*",
    "**/{sitemap,robots,manifest,{,apple-}icon*([0-9]),{opengraph,twitter}-image*}.*",
  ],
  "{nitro,nitropack}": ["**/server/**", "{,src/}{api,routes,middleware,plugins,tasks,utils}/**"],
  "{nuxt,nuxt3}": ANY_FILE,
  "{oclif,@oclif/*}": COMMANDS,
  "{umi,@umijs/*}": ANY_FILE,
  astro: [...SITE, "**/{actions,middleware}/**", "**/middleware.*"],
  egg: ANY_FILE,
  "ember-cli": ANY_FILE,
  "expo-router": ["**/app/**"],
  gatsby: [...SITE, "**/html.*"],
  gluegun: [...COMMANDS, "**/extensions/**"],
  hexo: ANY_FILE,
  honox: [...ROUTES, "**/islands/**", "**/client.*"],
  "meteor-node-stubs": ANY_FILE,
  pastel: COMMANDS,
  plasmo: ANY_FILE,
  sails: ANY_FILE,
  "unplugin-auto-import": ANY_FILE,
  "unplugin-vue-*": ANY_FILE,
  vike: ROUTES,
  "vite-plugin-pages": SITE,
  vitepress: SITE,
  vuepress: SITE,
  waku: [...ROUTES, ...SITE],
  wxt: ANY_FILE,
};

/** Gives the test of whether a package's dependencies load a path. */
export function loadedBy(dependencies: readonly string[]): (path: string) => boolean {
  const { Minimatch, match } = minimatch();
  const globs = Object.entries(FRAMEWORKS).flatMap(([name, own]) => (match([...dependencies], name).length > 0 ? own : []));
  const matchers = [...new Set(globs)].map((glob) => new Minimatch(glob, { dot: true }));
  // A tool reads the file at the root that is named after it, or after its scope.
  const tools = new Set(dependencies.map((name) => /[^@/]+/.exec(name)?.[0]));
  return (path) => tools.has(/^([^/]+)\.\w+$/.exec(path)?.[1] ?? "") || matchers.some((matcher) => matcher.match(path));
}
