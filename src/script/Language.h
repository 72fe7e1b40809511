#pragma once

#include <kiln/module.h>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <vector>

// Python is in a library of its own, which links nothing of Kiln's. So this uses only the standard library.

namespace kiln::script {

/// What a Language may use of its game. Any thread may call these, for as long as the Language lives.
struct LanguageHost {
    std::filesystem::path root; ///< Of the project.
    std::filesystem::path data; ///< Kiln's folder `languages`.
    std::uint64_t seed = 0;
    const KilnApi* api = nullptr;
    /// Those of the "components" that there are now, of an object's bare "keys", and of the "attributes" and
    /// "functions" of logic's expressions.
    std::function<std::map<std::string, std::vector<std::string>>()> names;
    /// `file` is absolute, or a path of the project.
    std::function<void(const std::string& file, int line, const std::string& message)> error;
    std::function<void(const std::string& text)> log;
    /// Call it before a file is read. It has the file watched and, from the second time, takes back what was said of
    /// it.
    std::function<void(const std::string& file)> reading;
};

/// Loads the modules of one game in one language.
class Language {
public:
    /// It reports its own exceptions, with the operation "fail". Any thread may call it, after the Language has gone
    /// too.
    using Function = std::function<void(KilnCall*)>;

    struct Request {
        std::string file; ///< A path of the project.
        std::string module;
        std::string function;
    };

    virtual ~Language() = default;

    /// Loads the module if need be. Empty, having said why, if there is no such function.
    virtual Function find(const Request& request) = 0;
    /// A program that edits the project; only Python has these. With no `file`, it is a line of the console.
    virtual Function script(const std::string& /*source*/, const std::string& /*file*/) { return {}; }

    /// Says what find() would, as far as that can be known without running anything.
    virtual void check(const Request& request) = 0;

    /// Starts to take up the files that have changed. What then fails stays as it was.
    virtual void reloadChanged() = 0;
    /// Whether find() would give other functions than it did before the last call.
    virtual bool takeChange() = 0;

    /// Around many calls from one thread, which can then be cheaper.
    virtual void beginBatch() {}
    virtual void endBatch() {}
};

/// The type of the C function kilnPython() in libkiln-python.so. It gives null, having said why, if Python does not
/// start.
using PythonEntry = Language* (*)(const LanguageHost* host);
/// That of kilnPythonDescribe(), which gives JSON and true, or a reason and false. `data` is as in LanguageHost.
using PythonDescriber = bool (*)(const char* data, const char* file, std::string* answer);

} // namespace kiln::script
