#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/programs/Programs.h"
#include "core/system/System.h"
#include "tools/export/linux/Elf.h"
#include "tools/export/linux/Gathering.h"

#include <algorithm>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

/// These have to be the system's: its C and C++ libraries, and those that belong with its graphics driver.
constexpr std::array systemLibraries{"ld-linux",    "libc.",  "libm.",      "libmvec.",       "libdl.",
                                     "libpthread.", "librt.", "libresolv.", "libutil.",       "libstdc++.",
                                     "libgcc_s.",   "libGL.", "libGLX.",    "libGLdispatch.", "libOpenGL.",
                                     "libX11.",     "libxcb."};

/// Kiln was built against these very ones. Of any other, the system's is used where it has one; see `play`.
constexpr std::array pinnedLibraries{"libQt5",     "libicu",    "libBullet",       "libLinearMath",
                                     "libRecast",  "libDetour", "libtomlplusplus", "libopenal",
                                     "libsndfile", "libpython", "libmono"};

bool startsWithAny(std::string_view name, std::span<const char* const> beginnings)
{
    return std::ranges::any_of(beginnings, [name](const char* each) { return name.starts_with(each); });
}

std::string placeOfLibrary(const std::string& name)
{
    return (startsWithAny(name, pinnedLibraries) ? "lib/" : "lib/spare/") + name;
}

} // namespace

bool Gathering::take(const std::string& path, const Path& file, Group group, std::string_view purpose)
{
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        job.diagnostics.error({{}, concat(file.string(), " is not installed, and is needed for ", purpose)});
        return false;
    }
    shipment.copy(path, file, group);
    borrowed.insert(file);
    return true;
}

void Gathering::takeLinked(const std::string& path, const Path& file, Group group, std::string_view purpose)
{
    if (take(path, file, group, purpose))
        takeLibrariesOf({file}, group);
}

void Gathering::takeOwn(const std::string& path, const Path& file, Group group)
{
    Result<std::string> bytes = readBytes(file);
    if (!bytes)
        return job.diagnostics.error(bytes.error());
    shipment.add(path, {.group = group, .bytes = withoutSymbols(std::move(*bytes)), .isProgram = true});
    takeLibrariesOf({file}, group == Group::Player ? Group::Libraries : group);
}

void Gathering::takeLibrary(const std::string& name, Group group, std::string_view purpose)
{
    takeLinked(placeOfLibrary(name), findSystemLibrary(name), group, purpose);
}

void Gathering::takeLibrariesOf(const Paths& files, Group group, const Path& ownFolder)
{
    StringList words{findProgram("ldd").string()};
    words.insert(words.end(), files.begin(), files.end());
    const Result<ProgramRun> run = files.empty() ? ProgramRun() : runProgram(words, std::chrono::minutes(1));
    if (!run)
        return job.diagnostics.error({{}, "ldd " + run.error().message});

    // "\tlibz.so.1 => /lib/libz.so.1 (0x7f...)", or "=> not found"
    for (const std::string_view line : split(run->output, '\n')) {
        const std::size_t arrow = line.find(" => ");
        const std::string name(trim(line.substr(0, arrow)));
        if (arrow == std::string_view::npos || startsWithAny(name, systemLibraries)
            || shipment.items().contains(placeOfLibrary(name)))
            continue;
        const Path file = line.substr(arrow + 4, line.rfind(" (0x") - arrow - 4);
        if (!ownFolder.empty() && (!file.is_absolute() || file.string().starts_with(ownFolder.string())))
            continue;
        const bool isQt = name.starts_with("libQt5") || name.starts_with("libicu");
        const Group own = isQt ? Group::Qt : group == Group::Qt || group == Group::Game ? Group::Libraries : group;
        if (const Result<std::string> icu = name.starts_with("libicudata") ? readBytes(file) : Error())
            shipment.write(placeOfLibrary(name), withLessIcuData(*icu), own);
        take(placeOfLibrary(name), file.is_absolute() ? file : Path(name), own, files.front().filename().string());
    }
}

} // namespace kiln::shipping
