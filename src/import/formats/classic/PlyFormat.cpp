#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"

// Assimp invents the missing part of a short PLY file, or never returns from it. So the body is first measured against
// the header, and Assimp is given both in the plainest spelling.

namespace kiln {
namespace {

struct Property {
    std::size_t countSize = 0; ///< Bytes of a list's count; 0 if this is no list.
    std::size_t valueSize = 0;
};

struct Element {
    std::string name;
    std::int64_t count = 0;
    std::vector<Property> properties;
};

struct Header {
    std::string format;
    std::vector<Element> elements;
    std::string text = "ply\n"; ///< With no comments.
    int lines = 1;
};

std::size_t sizeOfType(std::string_view type, int line)
{
    static const std::map<std::string_view, std::size_t> sizes{
        {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
    if (!sizes.contains(type))
        rejectLine(line, "'", type, "' is not a type of property");
    return sizes.at(type);
}

void addElement(Header& header, std::string_view words)
{
    const std::string name(takeWord(words));
    const std::optional<std::int64_t> count = parseInteger(takeWord(words));
    if (!count || *count < 0)
        rejectLine(header.lines, "an element needs a name and a count");
    if (name == "tristrips")
        rejectLine(header.lines, "Kiln does not read triangle strips in PLY");
    header.elements.push_back({name, *count});
}

void addProperty(Header& header, std::string_view words)
{
    if (header.elements.empty())
        rejectLine(header.lines, "a property comes before any element");
    Property property;
    std::string_view type = takeWord(words);
    if (type == "list") {
        property.countSize = sizeOfType(takeWord(words), header.lines);
        type = takeWord(words);
    }
    property.valueSize = sizeOfType(type, header.lines);
    header.elements.back().properties.push_back(property);
}

/// Leaves the body in `bytes`.
Header takeHeader(std::string_view& bytes)
{
    if (lowerCase(trim(decodeText(takeLine(bytes)))) != "ply")
        rejectLine(1, "this is not PLY: it does not start with 'ply'");
    Header header;
    for (std::string_view keyword; keyword != "end_header";) {
        if (bytes.empty())
            rejectLine(header.lines, "the file is cut short: it has no 'end_header'");
        ++header.lines;
        const std::string_view line = trim(takeLine(bytes));
        std::string_view words = line;
        keyword = takeWord(words);
        if (keyword == "format")
            header.format = takeWord(words);
        else if (keyword == "element")
            addElement(header, words);
        else if (keyword == "property")
            addProperty(header, words);
        else if (keyword != "end_header")
            continue;
        header.text += concat(line, '\n');
    }
    return header;
}

std::string cutShort(const Element& element, std::int64_t found)
{
    return concat("the file is cut short: it has ", found, " of ", element.count, " '", element.name, "' elements");
}

void checkTextRow(std::string_view row, const Element& element, int line)
{
    const auto takeValue = [&] {
        const std::string_view word = takeWord(row);
        // Scans mark what they could not measure as "nan".
        if (std::string_view rest = word; !takeNumber(rest) && !lowerCase(word).ends_with("nan"))
            rejectLine(line, "this '", element.name, "' element has too few numbers");
        return word;
    };
    for (const Property& property : element.properties) {
        for (auto count = property.countSize > 0 ? parseInteger(takeValue()).value_or(0) : 1; count > 0; --count)
            takeValue();
    }
}

std::string checkedTextBody(std::string_view body, const Header& header)
{
    std::string result;
    int line = header.lines;
    for (const Element& element : header.elements) {
        for (std::int64_t found = 0; found < element.count && !element.properties.empty();) {
            if (body.empty())
                rejectLine(line, cutShort(element, found));
            ++line;
            if (const std::string_view row = trim(takeLine(body)); !row.empty()) {
                checkTextRow(row, element, line);
                result += concat(row, '\n');
                ++found;
            }
        }
    }
    return result;
}

void checkBinaryBody(std::string_view body, const Header& header)
{
    const bool isBigEndian = header.format == "binary_big_endian";
    for (const Element& element : header.elements) {
        for (std::int64_t found = 0; found < element.count && !element.properties.empty(); ++found) {
            for (const Property& property : element.properties) {
                const std::size_t size = property.countSize;
                std::uint64_t count = size > 0 ? 0 : 1;
                for (std::size_t i = 0; i < size && size <= body.size(); ++i)
                    count = count << 8 | static_cast<std::uint8_t>(body[isBigEndian ? i : size - 1 - i]);
                if (size > body.size() || count > (body.size() - size) / property.valueSize)
                    reject(cutShort(element, found));
                body.remove_prefix(size + count * property.valueSize);
            }
        }
    }
}

std::string checked(std::string_view bytes)
{
    const Header header = takeHeader(bytes);
    if (header.format == "ascii")
        return header.text + checkedTextBody(bytes, header);
    if (header.format != "binary_little_endian" && header.format != "binary_big_endian")
        reject("'", header.format, "' is not a format of PLY");
    checkBinaryBody(bytes, header);
    // Assimp skips a first byte of 10, taking it for a line end, so it is given one to skip.
    return concat(header.text, '\n', bytes);
}

} // namespace

Model readPly(std::string bytes, ImportContext& context)
{
    bytes = checked(bytes);
    return convertScene(*parseWithAssimp(bytes, "ply", context), {.colors = VertexColors::Srgb}, context);
}

} // namespace kiln
