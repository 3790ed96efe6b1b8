// The Python files that are in use although nothing imports them.
import { anyOf } from "../../../base/patterns";
import { files, folders } from "../model/conventions";
import { TOP_LEVEL_ACTION, type Files } from "../model/modules";

/** Tools and hosts load these from any project. Paths are from the project's folder. */
export const LOADED = anyOf(
  "",
  files(String.raw`__main__|main|app|server|setup|manage|\w*[aw]sgi|\w*conf|\w*settings\w*|urls|admin|apps|tasks`),
  files(String.raw`(?:site|user)customize|lambda_function|handler|env|\w+file|\w+_hooks?|hook-.*|[\w.]+[._]conf(?:ig)?`),
  files(String.raw`application|\w+_app|dodo|pavement`),
  folders(String.raw`\w*migrations|versions|templatetags|management|settings|dags|pages|templates?`),
  folders(String.raw`custom_components|spiders|cogs|library|\w+_plugins`),
  String.raw`(?:^|/)\.|^api/`,
);

/** Django and the packages around it look for these in every application. */
export const LOADED_BY_DJANGO = /(?:^|\/)(?:models|signals|receivers|checks|translation|search_indexes|formats|routing)(?:\/|\.py$)/;

export const isEntryPoint: Files["isEntryPoint"] = ({ code }, _tree, wasImported) =>
  /^if __name__\b|\bsys\.argv\b/m.test(code) || (!wasImported && TOP_LEVEL_ACTION.test(code));
