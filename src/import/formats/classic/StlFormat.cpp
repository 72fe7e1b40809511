#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"

#include <cstring>
#include <utility>

namespace kiln {
namespace {

constexpr std::size_t headerSize = 84;
constexpr std::size_t facetSize = 50;

/// The size that the header promises, if the file is binary.
std::size_t binarySize(std::string_view bytes)
{
    std::uint32_t facets = 0;
    if (bytes.size() >= headerSize)
        std::memcpy(&facets, &bytes[headerSize - sizeof facets], sizeof facets);
    return headerSize + facets * facetSize;
}

/// Checks a text file, as Assimp passes over whatever is wrong, and gives it in the plainest spelling.
std::string checkedText(std::string_view text)
{
    std::string result;
    bool isInSolid = false;
    int corners = 0;
    int number = 0;
    for (std::string_view line; !line.empty() || !text.empty();) {
        if (line.empty()) {
            line = takeLine(text);
            ++number;
        }
        const std::string keyword = lowerCase(takeWord(line));
        if (keyword == "solid" || keyword == "endsolid") {
            isInSolid = keyword == "solid";
            result += concat(keyword, ' ', printable(std::exchange(line, {})), '\n');
        } else if (keyword == "vertex") {
            const std::array position{takeNumber(line), takeNumber(line), takeNumber(line)};
            if (!position[2])
                rejectLine(number, "a vertex needs three numbers");
            result += concat(corners++ == 0 ? "facet normal 0 0 0\n" : "", "vertex ", *position[0], ' ', *position[1],
                             ' ', *position[2], '\n');
        } else if (keyword == "endfacet" && std::exchange(corners, 0) != 3) {
            rejectLine(number, "a facet needs three vertices");
        }
    }
    if (isInSolid)
        rejectLine(number, "the file is cut short: it has no 'endsolid'");
    return result;
}

std::string checkedBinary(std::string bytes)
{
    const std::size_t size = binarySize(bytes);
    if (bytes.size() < size)
        reject("the file is cut short, or is not STL: it has ", bytes.size(), " bytes, and needs ", size);
    bytes.resize(size);
    return bytes;
}

} // namespace

Model readStl(std::string bytes, ImportContext& context)
{
    // A binary file's comment may start with "solid" too, but its count of facets holds a zero byte.
    const std::string start = decodeText(std::string_view(bytes).substr(0, headerSize + facetSize));
    const bool isText = binarySize(bytes) != bytes.size() && lowerCase(trim(start)).starts_with("solid")
                        && start.find('\0') == std::string::npos;
    bytes = isText ? checkedText(decodeText(bytes)) : checkedBinary(std::move(bytes));

    const std::unique_ptr<aiScene> scene = parseWithAssimp(bytes, "stl", context);
    // Facet normals are often wrong, and the spare bytes of a facet have no agreed meaning.
    return convertScene(*scene, {.colors = VertexColors::Ignored, .keepsNormals = false}, context);
}

} // namespace kiln
