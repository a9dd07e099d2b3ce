version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, revive, unconvert]
  settings:
    misspell:
      ignore-rules: [colour, neighbour, neighbours, behaviour, licence, artefact, centre]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
