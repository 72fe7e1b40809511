name: Build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # A release of vcpkg that has Qt 5, KDE Frameworks 5 and Embree 3.
  VCPKG_RELEASE: 2025.04.09
  VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite
  # Several of its ports name a CMake older than CMake 4 accepts.
  CMAKE_POLICY_VERSION_MINIMUM: "3.5"
  VCPKG_KEEP_ENV_VARS: CMAKE_POLICY_VERSION_MINIMUM

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # bubblewrap makes namespaces and mounts /proc, which a plain container may not.
      options: --privileged
    steps:
      # Without git, the checkout would be no repository, and .ci/run asks git for the files.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Build and test
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - name: Pack
        run: |
          cpack --config build/CPackConfig.cmake
          build/bin/kiln pack-player -o build/packages/kiln-player-linux.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/kiln*
          if-no-files-found: error

  desktop:
    name: ${{ matrix.platform }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: windows, runner: windows-2022, triplet: x64-mingw-dynamic, shell: "msys2 {0}", archive: zip }
          - { platform: macos, runner: macos-14, triplet: arm64-osx-dynamic, shell: bash, archive: tar.gz }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          ref: ${{ env.VCPKG_RELEASE }}
          path: build/vcpkg
      - if: matrix.platform == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          pacboy: cmake:p gcc:p ninja:p nsis:p pkgconf:p pybind11:p python:p
      - if: matrix.platform == 'macos'
        run: |
          brew bundle
          echo "PKG_CONFIG_PATH=$(brew --prefix python@3.12)/lib/pkgconfig" >>"$GITHUB_ENV"

      # Building Qt takes hours, so the libraries are saved even if Kiln then fails.
      - id: libraries
        uses: actions/cache/restore@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.triplet }}-${{ env.VCPKG_RELEASE }}-${{ hashFiles('vcpkg.json') }}-${{ github.run_id }}
          restore-keys: vcpkg-${{ matrix.triplet }}-${{ env.VCPKG_RELEASE }}-
      - name: Configure
        run: >
          cmake -B build -G Ninja --toolchain "$PWD/build/vcpkg/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} -DVCPKG_HOST_TRIPLET=${{ matrix.triplet }}
          -DVCPKG_INSTALL_OPTIONS=--clean-after-build
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: build/vcpkg-cache
          key: ${{ steps.libraries.outputs.cache-primary-key }}

      - name: Build
        run: cmake --build build
      - name: Pack
        run: |
          cpack --config build/CPackConfig.cmake
          cmake --install build --component player --prefix "$PWD/build/template"
          cd build/template/share/kiln/player
          cmake -E tar ${{ matrix.archive == 'zip' && 'cf' || 'czf' }} \
            "../../../../packages/kiln-player-${{ matrix.platform }}.${{ matrix.archive }}" \
            --format=${{ matrix.archive == 'zip' && 'zip' || 'gnutar' }} -- *
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: build/packages/kiln*
          if-no-files-found: error
      - name: Test
        run: |
          cmake --build build --target tests
          ctest --test-dir build --output-on-failure --no-tests=error
