#include "logic/MentionedFiles.h"

#include "core/base/Text.h"
#include "core/project/ProjectFiles.h"

#include <algorithm>

namespace kiln {

Result<> MentionedFiles::mention(AssetKind kind, std::string_view path, const ProjectFiles& files)
{
    const StringList endings = extensionsOf(kind);
    if (std::ranges::none_of(endings,
                             [lower = lowerCase(path)](const std::string& each) { return lower.ends_with(each); }))
        return Error{{}, concat("'", path, "' must end in ", join(endings, " or "))};

    const auto [place, isNew] = m_found.try_emplace(std::string(path));
    if (isNew) {
        if (const Result<std::filesystem::path> file = files.resolve(path))
            m_all.push_back({kind, place->first});
        else
            place->second = Error{{}, file.error().text()};
    }
    return place->second;
}

bool MentionedFiles::isMissing(std::string_view path) const
{
    const auto found = m_found.find(std::string(path));
    return found != m_found.end() && !found->second;
}

} // namespace kiln
