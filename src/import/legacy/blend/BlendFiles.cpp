#include "import/legacy/blend/BlendFiles.h"

#include "core/base/Text.h"

namespace kiln::legacy {

Result<const BlendFile*> BlendFiles::open(const std::filesystem::path& path)
{
    std::error_code ignored;
    const std::filesystem::path identity = std::filesystem::weakly_canonical(path, ignored);
    auto known = m_files.find(identity);
    if (known == m_files.end()) {
        known = m_files.emplace(identity, BlendFile::open(path.has_parent_path() ? path : "." / path, *this)).first;
        if (known->second)
            m_opened.push_back(known->second->get());
    }
    return known->second ? Result<const BlendFile*>(known->second->get()) : known->second.error();
}

Struct BlendFiles::resolve(Struct link, const std::string& library)
{
    const auto [place, isNew] = m_resolved.try_emplace(link, link);
    if (!isNew)
        return place->second;
    const std::filesystem::path path = link.file().locate(library);
    const Result<const BlendFile*> file = path.empty() ? Error{{}, "it is not there"} : open(path);
    if (!file)
        m_lacks.push_back({link.name(), concat("the library ", library, " cannot be used: ", file.error().message)});
    else if (const Struct found = (*file)->named(link.text("name")))
        place->second = found;
    else
        m_lacks.push_back({link.name(), concat("the library ", library, " does not have it")});
    return place->second;
}

} // namespace kiln::legacy
