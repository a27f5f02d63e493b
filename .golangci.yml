version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, ineffassign, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    misspell:
      ignore-rules: [optimise, optimising, optimisation]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
