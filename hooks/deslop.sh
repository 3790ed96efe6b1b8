#!/bin/sh
# Written by "deslop install" and removed by "deslop uninstall". It finds Node and deslop, and runs one hook.
# Usage: sh deslop.sh HOOK [MESSAGE_FILE], where HOOK is the hook's name or its path.
[ "${DESLOP-}" = 0 ] && exit 0

# What "npm install" takes to get deslop, for a teammate who has none. "deslop install" keeps a value that you put here.
origin=''

# On Windows a path may have either kind of slash.
case ${1##*[/\\]} in
  pre-commit | pre-commit.*) set -- pre-commit ;;
  commit-msg | commit-msg.*) set -- commit-msg "$2" ;;
  *) exit 0 ;;
esac
hook=$1

# Usage: say ENGLISH CHINESE
say() {
  case ${DESLOP_LANG-} in
    zh*) printf %s "$2" ;;
    *) printf %s "$1" ;;
  esac
}

how_to_get() {
  if [ "$1" = Node ]; then
    say 'Install Node 20 or later' '请安装 Node 20 或更高版本'
  elif git grep -q -e '"git-deslop" *:' -- package.json '*/package.json'; then
    say 'This project depends on it: run "npm install" or the like' '本项目依赖它：请运行 "npm install" 或同类命令'
  elif [ -n "$origin" ]; then
    # npm 12 takes neither kind of URL unasked.
    case $origin in
      git* | *.git) allow=--allow-git=root ;;
      *) allow=--allow-remote=root ;;
    esac
    say "Run \"npm install --global --install-links $allow $origin\"" "请运行 \"npm install --global --install-links $allow $origin\""
  else
    say "It is in no registry: get its git URL from whoever added $0, run \"npm install --global --install-links --allow-git=root git+URL\"" \
      "它不在任何软件源中：请向添加 $0 的人索取其 git 地址，运行 \"npm install --global --install-links --allow-git=root git+URL\""
  fi
}

# Lets the commit through. Both hooks fail alike, so only the first one speaks. A probe of "deslop doctor" ends here.
give_up() {
  if [ "$hook" = pre-commit ] || [ -n "${DESLOP_PROBE-}" ]; then
    cure=$(how_to_get "$1")
    say "deslop: cannot find $1, so this commit was not checked. $cure, then run \"deslop install\" in a terminal in this repository." \
      "deslop: 找不到 $1，本次提交未经检查。${cure}，然后在终端中于本仓库运行 \"deslop install\"。" >&2
    echo >&2
  fi
  # "pre-commit run" in a CI job is no commit, and must not pass unchecked.
  [ -z "${DESLOP_PROBE-}" ] && { [ -z "${PRE_COMMIT-}" ] || [ -n "${GIT_INDEX_FILE-}" ]; }
  exit
}

# A desktop git client has a short PATH, so "deslop install" records where both programs are, in this clone only.
folder=.git version='' node='' recorded=''
[ -d .git ] || folder=$(git rev-parse --git-common-dir)
[ -f "$folder/deslop/paths" ] && { read -r version; IFS= read -r node; IFS= read -r recorded; } <"$folder/deslop/paths"
[ "$version" = 1 ] || node='' recorded=''
if [ ! -x "$node" ]; then
  command -v node >/dev/null || give_up Node
  node=node
fi

dependency=node_modules/git-deslop/bin/deslop.cjs
above=${0%[/\\]*}/..
# Yarn's Plug'n'Play has no node_modules, and unpacks deslop into a folder of its own.
for program in "$dependency" "$above/$dependency" .yarn/unplugged/git-deslop-*/"$dependency" "$recorded"; do
  [ -f "$program" ] && exec "$node" "$program" "$@"
done
command -v deslop >/dev/null || give_up deslop
[ "$node" = node ] || PATH=${node%/*}:$PATH
exec deslop "$@"
