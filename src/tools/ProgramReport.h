#pragma once

#include "core/base/Result.h"
#include "core/draw/ProgramCatalog.h"

#include <filesystem>
#include <functional>
#include <map>

namespace kiln {

/// Gathers the programs of several scenes, for `kiln shaders`.
class ProgramReport {
public:
    /// For a program that it has already, the users are added up and `texts` is not called.
    void add(const ProgramInfo& info, const std::function<std::vector<std::string>()>& texts);

    /// Writes each stage to a file such as 03-water_surface.frag, making the folder if need be.
    Result<> dump(const std::filesystem::path& folder);

    /// Empty if there are no programs.
    std::string table() const;
    std::string json() const;

private:
    struct Row {
        ProgramInfo info;
        std::vector<std::string> texts;
        std::vector<std::string> files; ///< Those that dump() wrote.
    };

    std::map<int, Row> m_rows;
};

} // namespace kiln
