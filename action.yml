name: deslop
description: Checks the lines and commit messages that a pull request adds for AI leftovers.
branding:
  icon: wind
  color: green

inputs:
  base:
    description: The ref to compare with. The default is the base of the pull request or of the merge queue's group.
    default: ""
  messages:
    description: Whether to check the commit messages too, true or false.
    default: "true"
  preset:
    description: recommended, tidy, strict or gentle. The default is the config's.
    default: ""
  config:
    description: A config file to use in place of the project's.
    default: ""
  sarif-file:
    description: Also write the findings in the added lines to this SARIF file.
    default: ""
  working-directory:
    description: The checkout to check.
    default: .

# Values reach the scripts through env only. An expression inside a script would run a branch's name as code.
runs:
  using: composite
  steps:
    - name: Build deslop
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
          echo "::error title=deslop::deslop needs Node 20 or later. Run actions/setup-node before it."
          exit 2
        fi
        npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
        node scripts/build.mjs

    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ACTION_PATH: ${{ github.action_path }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_MESSAGES: ${{ inputs.messages }}
        INPUT_PRESET: ${{ inputs.preset }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        PULL_BASE_BRANCH: ${{ github.event.pull_request.base.ref }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
      run: |
        fail() {
          echo "::error title=deslop::$1"
          exit 2
        }

        # The branch, because the event's base.sha can be older than the merge that is checked out.
        base=${INPUT_BASE:-${PULL_BASE_BRANCH:+refs/remotes/origin/$PULL_BASE_BRANCH}}
        base=${base:-$QUEUE_BASE}
        [ -n "$base" ] || fail 'This event has no pull request. Set the input "base".'
        [[ $INPUT_MESSAGES =~ ^(true|false)$ ]] || fail 'The input "messages" must be true or false.'
        # pull_request_target checks out the base branch, where there would be nothing to find.
        if [ -n "$PULL_HEAD" ] && ! git merge-base --is-ancestor "$PULL_HEAD" HEAD 2> /dev/null; then
          fail 'The checkout lacks the commits of this pull request. Give actions/checkout "fetch-depth: 0", and the head of the pull request as "ref".'
        fi

        status=0
        check() {
          local code=0
          node "$ACTION_PATH/bin/deslop.cjs" check "$@" ${INPUT_PRESET:+"--preset=$INPUT_PRESET"} ${INPUT_CONFIG:+"--config=$INPUT_CONFIG"} || code=$?
          [ "$code" -le 1 ] || exit "$code"
          status=$((status | code))
        }
        check "--base=$base" --format=github
        if [ "$INPUT_MESSAGES" = true ]; then check "--messages=$base..HEAD" --format=github; fi
        if [ -n "$INPUT_SARIF_FILE" ]; then
          mkdir -p -- "$(dirname -- "$INPUT_SARIF_FILE")"
          check "--base=$base" --format=sarif > "$INPUT_SARIF_FILE"
        fi
        exit "$status"
