name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: 1.93.1
  TAURI_CLI: "@tauri-apps/cli@2.13.1"

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    # A package runs on the system that built it and on newer ones, so this is the oldest that we support.
    container: rust:1.93-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: |
          id="$(cargo pkgid --package jogak)"
          version="${id##*[#@]}"
          if [[ "$GITHUB_REF_NAME" != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - run: cargo xtask package
      - run: cargo xtask notices
      - name: Install the package
        run: |
          apt-get install --yes ./target/package/*.deb
          jogak-cli --version
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            target/package/*.deb
            target/package/third-party-notices.txt
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2025, target: x86_64-pc-windows-msvc, bundle: nsis, extension: exe }
          - { name: macos, runner: macos-15, target: aarch64-apple-darwin, bundle: dmg, extension: dmg }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      TRIPLE: ${{ matrix.target }}
      BUNDLE: ${{ matrix.bundle }}
      # An ad hoc signature, without which macOS calls a downloaded app damaged.
      APPLE_SIGNING_IDENTITY: "-"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUST" --profile minimal --target wasm32-unknown-unknown && rustup default "$RUST"
      - run: cargo xtask notices
      - name: Build the app
        run: >-
          npx --yes "$TAURI_CLI" build --target "$TRIPLE" --bundles "$BUNDLE"
          --config xtask/package/notices.conf.json -- --locked
      - name: Build jogak-cli
        run: |
          cargo install --locked --path crates/shells/cli --root target/cli
          cp LICENSE-* target/package/third-party-notices.txt target/cli/bin
          mkdir dist
          tar -czf "dist/jogak-cli-$TRIPLE.tar.gz" -C target/cli/bin .
      - run: cp "target/$TRIPLE/release/bundle/$BUNDLE"/*.${{ matrix.extension }} dist
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install "$RUST" --profile minimal && rustup default "$RUST"
      - name: Put the signing key in place
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
        run: |
          if [[ -z "$KEYSTORE" ]]; then
            echo "::warning::Without the secret ANDROID_KEYSTORE, no later release can update this one."
          else
            mkdir -p ~/.android
            base64 --decode <<< "$KEYSTORE" > ~/.android/jogak.keystore
          fi
      # The runner's default NDK may be older than r28.
      - run: NDK_HOME="$ANDROID_NDK_LATEST_HOME" cargo xtask android
      - run: mkdir dist && find gen/android/app/build/outputs \( -name '*.apk' -o -name '*.aab' \) -exec cp {} dist \;
      - uses: actions/upload-artifact@v6
        with:
          name: android
          path: dist
          if-no-files-found: error

  ios:
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUST" --profile minimal && rustup default "$RUST"
      - run: brew install xcodegen libimobiledevice
      - run: cargo xtask ios --no-sign
      - run: mkdir dist && find gen/apple/build -name '*.ipa' -exec cp {} dist \;
      - uses: actions/upload-artifact@v6
        with:
          name: ios
          path: dist
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code or its dependencies'.
  draft:
    needs: [test, linux, desktop, android, ios]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
