# The archives of a release. `.ci/release` builds a snapshot of them into dist/, and tries one.
version: 2
project_name: gringo-lite

before:
  hooks:
    - npm ci --prefix cmd/playground
    - npm run build --prefix cmd/playground
    - npm ci --prefix cmd/vscode
    - npm run package --prefix cmd/vscode -- {{ .Version }}
    - .ci/enclosures

builds:
  - main: ./cmd/gringo-lite
    # Without cgo the binary needs no C library, and starts a millisecond sooner.
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags:
      - -s -w -X {{ .ModulePath }}/cmd/gringo-lite/internal/app.version={{ .Version }}
    mod_timestamp: "{{ .CommitTimestamp }}"
    hooks:
      # The hooks above run while dist/ must still be empty.
      post: cp cmd/playground/dist/playground.html cmd/vscode/dist/gringo-lite.vsix dist/

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - docs
      - examples/*/*
      - { src: cmd/playground/dist/playground.html, strip_parent: true }
      - { src: cmd/vscode/dist/gringo-lite.vsix, strip_parent: true }
      - { src: .enclosures/NOTICES.txt, strip_parent: true }
      - { src: .enclosures/completions/*, dst: completions }

checksum:
  extra_files:
    - glob: dist/playground.html
    - glob: dist/gringo-lite.vsix

release:
  github:
    owner: gringo-lite
    name: gringo-lite
  draft: true
  extra_files:
    - glob: dist/playground.html
    - glob: dist/gringo-lite.vsix
