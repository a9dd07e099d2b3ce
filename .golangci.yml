version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, revive, unconvert]
  settings:
    misspell:
      ignore-rules: [colour, neighbour, neighbours, behaviour, licence, artefact, centre]
  exclusions:
    presets: [std-error-handling]
    rules:
      # These are deprecated for hosts, because only our own commands need them.
      - linters: [staticcheck]
        text: 'SA1019: .*It keeps working'
formatters:
  enable: [gofmt]
