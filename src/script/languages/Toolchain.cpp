#include "script/languages/Toolchain.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::script {

Toolchain::Paths Toolchain::filesIn(const Path& folder, std::initializer_list<std::string_view> endings)
{
    Paths files;
    std::error_code noFolder;
    for (const Path& file : std::filesystem::directory_iterator(folder, noFolder)) {
        if (std::ranges::count(endings, file.extension().string()) > 0 && !file.filename().string().starts_with('.'))
            files.push_back(file);
    }
    std::ranges::sort(files);
    return files;
}

} // namespace kiln::script
