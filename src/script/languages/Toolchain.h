#pragma once

#include "core/base/Result.h"
#include "core/programs/Programs.h"
#include "script/Language.h"

#include <vector>

namespace kiln::script {

/// What differs between the languages that are compiled. Any thread may call the const functions.
class Toolchain {
public:
    using Path = std::filesystem::path;
    using Paths = std::vector<Path>;

    /// A built module in this process.
    class Library {
    public:
        virtual ~Library() = default;
        /// The error has no location.
        virtual Result<Language::Function> find(const Language::Request& request) = 0;
    };

    virtual ~Toolchain() = default;

    /// The files that are built together with a module's. Modules that have the same are built and loaded once.
    virtual Paths inputsOf(const Path& source) const = 0;
    /// Kiln's own files that go into every build.
    virtual Paths wrappers() const = 0;
    /// The program and its arguments, which write into the empty `folder`. It has a name that no other build has.
    virtual Result<std::vector<std::string>> command(const Paths& inputs, const Path& folder) const = 0;
    /// `built` is such a folder, or a module that came ready built.
    virtual Result<std::shared_ptr<Library>> load(const Path& built) = 0;

protected:
    /// Those in a folder with one of some endings, sorted.
    static Paths filesIn(const Path& folder, std::initializer_list<std::string_view> endings);
};

/// What a C++ build has made in its folder.
Toolchain::Path cppLibraryIn(const Toolchain::Path& folder);

/// For the editor, it defines KILN_EDITOR and links Qt Widgets.
std::unique_ptr<Toolchain> makeCppToolchain(const LanguageHost& host, bool isForEditor = false);
Result<std::unique_ptr<Toolchain>> makeJavaToolchain(const LanguageHost& host);
Result<std::unique_ptr<Toolchain>> makeMonoToolchain(const LanguageHost& host);

} // namespace kiln::script
