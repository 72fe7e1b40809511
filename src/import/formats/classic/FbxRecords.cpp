#include "import/formats/classic/FbxRecords.h"

#include "import/formats/Rejection.h"
#include "import/formats/TextScan.h"

#include <algorithm>

namespace kiln {
namespace {

/// Real files nest about six deep.
constexpr int maxDepth = 64;

class BinaryReader {
public:
    explicit BinaryReader(std::string_view bytes) : m_bytes(bytes) {}

    FbxRecord readFile()
    {
        constexpr std::size_t magicSize = 23;
        constexpr std::uint32_t firstWideVersion = 7500;
        take(magicSize);
        m_isWide = number<std::uint32_t>() >= firstWideVersion;
        FbxRecord root;
        while (readRecord(root, 0)) {
        }
        return root;
    }

private:
    std::string_view take(std::uint64_t size)
    {
        if (size > m_bytes.size() - m_offset)
            reject("the file is cut short or damaged: a record reaches beyond its ", m_bytes.size(), " bytes");
        m_offset += size;
        return m_bytes.substr(m_offset - size, size);
    }

    template <class T> T number()
    {
        T value;
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }

    std::uint64_t size() { return m_isWide ? number<std::uint64_t>() : number<std::uint32_t>(); }

    /// Returns false for the empty record that ends a list.
    bool readRecord(FbxRecord& parent, int depth)
    {
        const std::uint64_t end = size();
        const std::uint64_t valueCount = size();
        size(); // The bytes of the values.
        const std::string_view name = take(number<std::uint8_t>());
        if (end == 0)
            return false;
        FbxRecord& record = parent.children.emplace_back(FbxRecord{std::string(name)});
        while (record.values.size() < valueCount)
            record.values.push_back(readValue());
        while (m_offset < end && depth < maxDepth && readRecord(record, depth + 1)) {
        }
        if (m_offset != end)
            reject("the file is damaged near byte ", m_offset);
        return true;
    }

    std::string readValue()
    {
        switch (number<char>()) {
        case 'B':
        case 'C': return concat(int{number<std::uint8_t>()});
        case 'Y': return concat(number<std::int16_t>());
        case 'I': return concat(number<std::int32_t>());
        case 'L': return concat(number<std::int64_t>());
        case 'F': return concat(number<float>());
        case 'D': return concat(number<double>());
        case 'S': return spelled(take(number<std::uint32_t>()));
        case 'b':
        case 'c':
        case 'd':
        case 'f':
        case 'i':
        case 'l': take(2 * sizeof(std::uint32_t)); [[fallthrough]]; // The length and the encoding.
        case 'R': take(number<std::uint32_t>()); return {};
        default: reject("the file is damaged near byte ", m_offset);
        }
    }

    /// An object's name comes before its class here, and after it in text.
    static std::string spelled(std::string_view text)
    {
        const std::size_t split = text.find(std::string_view("\0\1", 2));
        return split == std::string_view::npos ? std::string(text)
                                               : concat(text.substr(split + 2), "::", text.substr(0, split));
    }

    std::string_view m_bytes;
    std::size_t m_offset = 0;
    bool m_isWide = false;
};

/// Removes and returns a quoted string, a brace or a word. Empty at the end.
std::string_view takeToken(std::string_view& text)
{
    constexpr std::string_view separators = " \t\n,";
    const auto skip = [&text](std::size_t count) { text.remove_prefix(std::min(count, text.size())); };
    for (skip(text.find_first_not_of(separators)); text.starts_with(';'); skip(text.find_first_not_of(separators)))
        takeLine(text);

    std::size_t length = std::max<std::size_t>(text.find_first_of(" \t\n,{}\":"), 1);
    if (text.starts_with('"'))
        length = std::min(text.find('"', 1), text.size()) + 1;
    else if (length < text.size() && text[length] == ':')
        ++length;
    const std::string_view token = text.substr(0, length);
    skip(length);
    return token;
}

FbxRecord readTextRecords(const std::string_view whole)
{
    FbxRecord root;
    std::vector<FbxRecord*> open{&root};
    std::string_view text = whole;
    for (std::string_view token = takeToken(text); !token.empty(); token = takeToken(text)) {
        std::vector<FbxRecord>& siblings = open.back()->children;
        if (token.ends_with(':') && !token.starts_with('"')) {
            siblings.push_back({std::string(token.substr(0, token.size() - 1))});
        } else if (token == "}" && open.size() > 1) {
            open.pop_back();
        } else if (siblings.empty() || token == "}" || open.size() > maxDepth) {
            rejectLine(lastLine(whole.substr(0, whole.size() - text.size())), "this is not valid FBX: unexpected '",
                       token, "'");
        } else if (token == "{") {
            open.push_back(&siblings.back());
        } else if (siblings.back().name != "a" && siblings.back().name != "Content") {
            siblings.back().values.emplace_back(token.starts_with('"') ? token.substr(1, token.size() - 2) : token);
        }
    }
    if (open.size() > 1)
        rejectLine(lastLine(whole), "the file is cut short: '", open.back()->name, "' has no closing brace");
    return root;
}

} // namespace

const FbxRecord& FbxRecord::child(std::string_view childName) const
{
    static const FbxRecord none;
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

const std::string& FbxRecord::value(std::size_t index) const
{
    static const std::string none;
    return index < values.size() ? values[index] : none;
}

bool isBinaryFbx(std::string_view bytes)
{
    return bytes.starts_with("Kaydara FBX Binary");
}

FbxRecord readFbxRecords(std::string_view bytes)
{
    return isBinaryFbx(bytes) ? BinaryReader(bytes).readFile() : readTextRecords(bytes);
}

} // namespace kiln
