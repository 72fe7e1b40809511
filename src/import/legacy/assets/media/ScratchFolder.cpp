#include "import/legacy/assets/media/ScratchFolder.h"

#include "core/base/Text.h"

#include <fstream>
#include <random>

namespace kiln::legacy::assets {

ScratchFolder::ScratchFolder()
{
    namespace fs = std::filesystem;
    std::error_code fault;
    std::random_device random;
    const fs::path parent = fs::temp_directory_path(fault);
    const fs::path path = parent / concat("kiln-media-", random(), '-', random());
    if (fault || !fs::create_directory(path, fault))
        return;
    fs::permissions(path, fs::perms::owner_all, fault);
    m_path = fs::absolute(path, fault);
}

ScratchFolder::~ScratchFolder()
{
    if (std::error_code ignored; !m_path.empty())
        std::filesystem::remove_all(m_path, ignored);
}

Result<std::filesystem::path> ScratchFolder::write(std::string_view name, std::string_view bytes) const
{
    if (m_path.empty())
        return Error{{}, "no temporary folder could be made for it"};
    std::ofstream file(m_path / name, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file)
        return Error{{}, "no temporary file could be written for it"};
    return m_path / name;
}

} // namespace kiln::legacy::assets
