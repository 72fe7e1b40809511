#pragma once

#include "tools/export/Job.h"
#include "tools/export/Needs.h"
#include "tools/export/Shipment.h"

namespace kiln::shipping {

/// Takes files of this system into a Shipment, and remembers them for their licences.
struct Gathering {
    using Path = std::filesystem::path;
    using Paths = std::vector<Path>;

    /// Reports a file that is not there, as missing for `purpose`.
    bool take(const std::string& path, const Path& file, Group group, std::string_view purpose);
    /// Also takes the libraries that it links.
    void takeLinked(const std::string& path, const Path& file, Group group, std::string_view purpose);
    /// One of Kiln's own programs or libraries, without its symbols.
    void takeOwn(const std::string& path, const Path& file, Group group);
    /// A library that is loaded by its name.
    void takeLibrary(const std::string& name, Group group, std::string_view purpose);
    /// Takes what these link, directly or not, but for what every desktop has. They may have `ownFolder` to themselves.
    void takeLibrariesOf(const Paths& files, Group group, const Path& ownFolder = {});

    Shipment& shipment;
    const Needs& needs;
    const Job& job;
    std::set<Path> borrowed;
    Paths homes; ///< The folders of run times that were taken.
    Paths fontFolders;
};

void gatherPython(Gathering& gathering);
void gatherJava(Gathering& gathering);
void gatherMono(Gathering& gathering);
void gatherFonts(Gathering& gathering);

/// The Debian package that a file is from. Empty if it is from none.
std::string packageOf(const std::filesystem::path& file);
/// Adds the copyright file of each package that something was taken from, and the licences that those name.
void gatherNotices(Gathering& gathering);

} // namespace kiln::shipping
