#include "core/files/ForeignFiles.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/Project.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::size_t longestForeignPath = 1024;
constexpr std::size_t longestForeignName = 255;

const char* faultOfName(std::string_view name)
{
    if (name.empty() || name == "..")
        return "it leads out of its folder";
    // "git~1" is the short name that Windows gives ".git".
    if (name.starts_with('.') || lowerCase(name).starts_with("git~"))
        return "it names a hidden file";
    const auto isUnfit = [](unsigned char each) { return each < ' ' || each == '\\' || each == ':'; };
    if (std::ranges::any_of(name, isUnfit))
        return "it has a backslash, a colon or a control character";
    if (name.size() > longestForeignName || name.ends_with('.') || name.ends_with(' ') || namesDevice(name))
        return "not every system can hold such a name";
    return nullptr;
}

} // namespace

bool namesDevice(std::string_view name)
{
    const std::string stem = lowerCase(name.substr(0, name.find('.')));
    const bool isPort =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '1' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

Result<> checkForeignPath(std::string_view path)
{
    if (path.size() > longestForeignPath)
        return Error{{}, concat("a path of ", path.size(), " bytes is refused: the limit is ", longestForeignPath)};
    for (const std::string_view name : split(path, '/')) {
        if (const char* fault = faultOfName(name))
            return Error{{}, concat("the path '", path, "' is refused: ", fault)};
    }
    return {};
}

Result<std::filesystem::path> placeInside(const std::filesystem::path& folder, std::string_view path)
{
    if (const Result<> fit = checkForeignPath(path); !fit)
        return fit.error();
    std::filesystem::path place = folder;
    for (const std::string_view name : split(path, '/')) {
        place /= name;
        if (std::error_code ignored; std::filesystem::is_symlink(place, ignored))
            return Error{{}, concat("the path '", path, "' is refused: '", name, "' is a symbolic link")};
    }
    return place;
}

bool readsAsQml(std::string_view bytes)
{
    const std::string text = decodeText(bytes.substr(0, qmlOpeningSize));
    const auto isLetter = [](char each) { return each >= 'a' && each <= 'z'; };
    std::size_t at = 0;
    while (at < text.size()) {
        if (text.compare(at, 2, "/*") == 0) {
            at = std::min(text.find("*/", at + 2), text.size()) + 2;
        } else if (text.compare(at, 2, "//") == 0) { // Unicode's own line ends close a comment too.
            at = text.find_first_of("\n\xE2", at);
            if (at != std::string::npos && text[at] != '\n')
                return text.find("import", at) != std::string::npos;
        } else if (const auto code = static_cast<unsigned char>(text[at]); code <= ' ' || code == ';' || code > '~') {
            ++at;
        } else {
            return (text.compare(at, 6, "import") == 0 || text.compare(at, 6, "pragma") == 0)
                   && !isLetter(text[at + 6]);
        }
    }
    return bytes.size() >= qmlOpeningSize;
}

bool mayHoldCode(std::string_view path)
{
    const std::string name = lowerCase(path.substr(path.rfind('/') + 1));
    if (name == Project::fileName || name == "packages.lock" || name == "package.toml" || name == "license"
        || name == "licence")
        return false;
    // Not by AssetKind, to which a project's plugins can add, and in which a sound may be a Pure Data patch.
    static const std::vector<std::string_view> data = split(
        ".scene .prefab .material .texture .logic .clip .terrain .lightmap .graph .surface .vert .tesc .tese .geom "
        ".frag .glsl .glb .gltf .bin .fbx .obj .mtl .ply .stl .dae .png .jpg .jpeg .tga .bmp .webp .hdr .gif .svg "
        ".wav .ogg .flac .mp3 .ttf .otf .md .json .csv .input .txt",
        ' ');
    return name == "cmakelists.txt"
           || std::ranges::none_of(data, [&name](std::string_view ending) { return name.ends_with(ending); });
}

} // namespace kiln
