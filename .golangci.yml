version: "2"

run:
  tests: true
  build-tags: [compilers]
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - exhaustive
    - misspell # with no locale, so British prose and American identifiers both pass
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      # A switch without a default must name every case. Leave the default out wherever a new case needs thought.
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming
  exclusions:
    presets:
      - std-error-handling # printing, and closing what was only read

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
