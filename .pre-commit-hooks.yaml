- id: deslop
  name: deslop
  description: Removes AI leftovers from the lines that the commit adds. Under --all-files it reports on every tracked file.
  entry: deslop pre-commit
  language: node
  minimum_pre_commit_version: "3.2.0"
  stages: [pre-commit]
  pass_filenames: false
  always_run: true
  verbose: true

- id: deslop-commit-msg
  name: deslop (message)
  description: Cleans and gates the commit message.
  entry: deslop commit-msg
  language: node
  minimum_pre_commit_version: "3.2.0"
  stages: [commit-msg]
  always_run: true
  verbose: true

- id: deslop-check
  name: deslop check
  description: Reports on whole files and edits nothing. Use it with --all-files.
  entry: deslop check
  language: node
  minimum_pre_commit_version: "3.2.0"
  stages: [manual]
  types: [text]
  require_serial: true
