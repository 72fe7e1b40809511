# Kiln's tools on macOS. Its libraries are in vcpkg.json, because Homebrew has Embree 4 and Kiln needs 3, and because
# KDE's highlighter must be built on the same Qt 5 as Kiln.

brew "ccache"
brew "cmake"
brew "ninja"
brew "pkgconf"

# vcpkg builds some ports with these.
brew "autoconf"
brew "autoconf-archive"
brew "automake"
brew "libtool"

brew "pybind11"
brew "python@3.12"
