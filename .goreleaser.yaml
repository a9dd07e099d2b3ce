version: 2
project_name: grimoire

before:
  hooks:
    - go run ./cmd/internal/notices NOTICES ./cmd/grimoire linux/amd64 darwin/arm64 windows/amd64

builds:
  - &build
    id: common
    main: ./cmd/grimoire
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, windows_amd64]
  # Each target compiles SQLite anew, so a snapshot stops at the two whose code differs.
  - <<: *build
    id: others
    targets: [linux_arm64, darwin_amd64, darwin_arm64, windows_arm64]
    skip: "{{ .IsSnapshot }}"

archives:
  - name_template: "grimoire_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    files: [LICENSE, NOTICES, README*, docs, schemas, examples/README.md, examples/content, examples/scripts, examples/testdata, examples/hosts,
      example_test.go, rpc/openrpc.json, cmd/libgrimoire/grimoire.h]
    format_overrides:
      - goos: windows
        formats: [zip]

release:
  disable: true
