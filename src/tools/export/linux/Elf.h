#pragma once

#include <filesystem>
#include <string>

// Linux's programs and libraries, as files. Whatever is not as expected is given back unchanged.

namespace kiln::shipping {

/// Only what the loader reads, as `strip` would leave it. Exporting then needs no binutils.
std::string withoutSymbols(std::string program);

/// libicudata with what Qt uses of it: sorting, letter case, time zones and the encodings of one byte.
/// Names of countries, currencies and the like are five sixths of it, and Qt has its own.
std::string withLessIcuData(const std::string& library);

/// Where the loader finds a library. If nowhere, the name itself.
std::filesystem::path findSystemLibrary(const std::string& name);

} // namespace kiln::shipping
