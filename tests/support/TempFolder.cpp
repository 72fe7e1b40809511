#include "support/TempFolder.h"

#include <fstream>
#include <iterator>

namespace kiln::test {

std::filesystem::path TempFolder::write(const std::string& name, std::string_view bytes) const
{
    std::filesystem::path file = path() / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string TempFolder::read(const std::string& name) const
{
    std::ifstream stream(path() / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

} // namespace kiln::test
