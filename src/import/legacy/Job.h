#pragma once

#include "import/legacy/Conversion.h"
#include "import/legacy/assets/Assets.h"
#include "import/legacy/project/Catalog.h"
#include "import/legacy/project/Census.h"
#include "import/legacy/scripts/Scripts.h"

namespace kiln::legacy {

/// One import, with all its parts.
struct Job {
    explicit Job(const std::filesystem::path& file) : folder(file.has_parent_path() ? file.parent_path() : ".")
    {
        // So that no file of the game takes their names.
        for (const char* own : {"project.kiln", "bge.toml", "import-report.txt"})
            conversion.draft.put(own, {});
    }

    std::filesystem::path folder; ///< Of the game's file. It stands for the project's.
    Conversion conversion;
    Assets assets{conversion};
    Census census;
    Scripts scripts{conversion, folder};
    Catalog catalog{conversion.draft};
};

} // namespace kiln::legacy
