#include "tools/references/Mention.h"

#include "core/base/Text.h"
#include "core/reflect/TypeInfo.h"
#include "tools/references/FileSet.h"

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace kiln {
namespace {

enum class Dialect { None, Kiln, Shader, Interface, Script, Gltf, Wavefront, Binary };

constexpr std::string_view scriptsFolder = "scripts/";

Dialect dialectOf(std::string_view path)
{
    static const std::vector<std::pair<Dialect, StringList>> endings{
        {Dialect::Kiln,
         {".kiln", ".scene", ".prefab", ".material", ".texture", ".graph", ".logic", ".terrain", ".clip"}},
        {Dialect::Shader, {".vert", ".tesc", ".tese", ".geom", ".frag", ".glsl", ".surface"}},
        {Dialect::Interface, {".qml", ".js", ".ui"}},
        {Dialect::Script, {".py", ".cpp", ".h", ".hpp", ".java", ".cs"}},
        {Dialect::Gltf, {".gltf"}},
        {Dialect::Wavefront, {".obj", ".mtl"}},
        {Dialect::Binary, {".glb", ".fbx", ".dae", ".blend"}},
    };
    if (path == "bge.toml") // It names files for old scripts.
        return Dialect::Script;
    const std::string ending = lowerCase(std::filesystem::path(path).extension().string());
    for (const auto& [dialect, known] : endings) {
        if (std::ranges::find(known, ending) != known.end())
            return dialect;
    }
    return Dialect::None;
}

std::vector<Mention::Base> basesOf(Dialect dialect)
{
    using enum Mention::Base;
    switch (dialect) {
    case Dialect::Kiln: return {Project};
    case Dialect::Script: return {Project, User};
    case Dialect::Shader:
    case Dialect::Interface: return {User, Project};
    default: return {User};
    }
}

std::string folderOf(const std::string& path)
{
    return std::filesystem::path(path).parent_path().generic_string();
}

std::string percentEncoded(std::string_view path, std::string_view special)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string text;
    for (const char each : path) {
        if (special.find(each) == std::string_view::npos)
            text += each;
        else
            text += concat('%', digits[each / 16], digits[each % 16]);
    }
    return text;
}

/// Takes what lies between each quote and the next, so it needs no rules of nesting: logic in a scene is text in text.
void addQuoted(std::string_view line, char quote, const Mention& atLine, std::vector<Mention>& found)
{
    constexpr std::size_t longestPath = 400;
    const std::vector<std::string_view> pieces = split(line, quote);
    for (std::size_t index = 1; index + 1 < pieces.size(); ++index) {
        std::string_view piece = pieces[index];
        if (piece.ends_with('\\'))
            piece.remove_suffix(1);
        const std::size_t dot = piece.rfind('.');
        if (dot == std::string_view::npos || dot == 0 || piece.size() > longestPath || dot + 1 == piece.size()
            || piece.find('"') != std::string_view::npos
            || !std::ranges::all_of(piece.substr(dot + 1), [](unsigned char c) { return std::isalnum(c) || c == '_'; }))
            continue;
        Mention& mention = found.emplace_back(atLine);
        mention.begin += piece.data() - line.data();
        mention.written = piece;
        mention.quote = quote;
    }
}

/// `mtllib FILE`, or a map with its options before the file.
void addWavefront(std::string_view line, const Mention& atLine, std::vector<Mention>& found)
{
    std::string_view rest = line;
    const std::string word = lowerCase(takeWord(rest));
    if (word != "mtllib" && word != "bump" && word != "norm" && word != "disp" && !word.starts_with("map_"))
        return;
    rest = trim(rest);
    if (rest.starts_with('-'))
        rest.remove_prefix(rest.rfind(' ') + 1);
    if (rest.empty())
        return;
    Mention& mention = found.emplace_back(atLine);
    mention.begin += rest.data() - line.data();
    mention.written = rest;
}

std::vector<Mention> imageNamesIn(std::string_view bytes)
{
    const auto isInName = [](unsigned char c) { return c >= ' ' && c != '/' && c != '\\' && c != '"' && c != '>'; };
    std::vector<Mention> found;
    for (const std::string& ending : extensionsOf(AssetKind::Image)) {
        for (std::size_t dot = bytes.find(ending); dot != std::string_view::npos; dot = bytes.find(ending, dot + 1)) {
            std::size_t begin = dot;
            while (begin > 0 && isInName(bytes[begin - 1]))
                --begin;
            found.push_back({begin, std::string(bytes.substr(begin, dot + ending.size() - begin)), 0, 0, false, true});
        }
    }
    return found;
}

bool needsItsFiles(Dialect dialect, std::string_view line)
{
    switch (dialect) {
    case Dialect::Kiln: return !line.starts_with('#') && !line.starts_with("name =");
    case Dialect::Shader: return line.starts_with("#include");
    case Dialect::Gltf: return line.starts_with("\"uri\"");
    default: return dialect == Dialect::Wavefront;
    }
}

std::optional<std::string> findModule(const std::string& function, const FileSet& files)
{
    std::string stem = function.substr(0, function.rfind('.'));
    std::ranges::replace(stem, '.', '/');
    for (const std::string_view folder : {std::string_view(), scriptsFolder}) {
        for (const char* ending : {".py", ".cpp", ".java", ".cs"}) {
            if (std::string path = concat(folder, stem, ending); files.find(path) == path)
                return path;
        }
    }
    return {};
}

} // namespace

bool mayMentionFiles(std::string_view path)
{
    return dialectOf(path) != Dialect::None;
}

std::vector<Mention> findMentions(std::string_view user, std::string_view bytes)
{
    const Dialect dialect = dialectOf(user);
    if (dialect == Dialect::None)
        return {};
    std::vector<Mention> found = dialect == Dialect::Binary ? imageNamesIn(bytes) : std::vector<Mention>();
    int number = 0;
    for (const std::string_view line : split(dialect == Dialect::Binary ? std::string_view() : bytes, '\n')) {
        const Mention atLine{.begin = static_cast<std::size_t>(line.data() - bytes.data()),
                             .line = ++number,
                             .isNeeded = needsItsFiles(dialect, trim(line))};
        if (dialect == Dialect::Wavefront) {
            addWavefront(line, atLine, found);
            continue;
        }
        for (const char quote : {'"', '\''}) {
            if (line.find(quote) != std::string_view::npos)
                addQuoted(line, quote, atLine, found);
        }
    }

    std::ranges::sort(found, {}, &Mention::begin);
    std::vector<Mention> apart;
    for (Mention& each : found) { // As two apostrophes in one path make.
        if (apart.empty() || each.begin >= apart.back().begin + apart.back().written.size())
            apart.push_back(std::move(each));
    }
    return apart;
}

std::optional<Mention::Target> Mention::resolve(const std::string& user, const FileSet& files) const
{
    const Dialect dialect = dialectOf(user);
    std::string path = dialect == Dialect::Gltf || dialect == Dialect::Interface ? percentDecoded(written) : written;
    std::ranges::replace(path, '\\', '/');
    const bool isElsewhere = path.starts_with('/') || path.find(':') != std::string::npos;

    std::optional<Target> absent;
    for (const Base base : isElsewhere || isSealed ? std::vector<Base>() : basesOf(dialect)) {
        const std::filesystem::path folder = base == Base::User ? folderOf(user) : std::string();
        const std::string file = (folder / path).lexically_normal().generic_string();
        if (const std::optional<std::string> found = files.find(file))
            return Target{*found, base};
        if (!absent)
            absent = Target{file, base, false};
    }
    if (const auto module = dialect == Dialect::Kiln ? findModule(path, files) : std::nullopt)
        return Target{*module, Base::Module};
    // Importers look for a model's images by name, since its paths may be another computer's.
    if (basesOf(dialect) == std::vector{Base::User}) {
        if (const auto found = files.findByName(path.substr(path.rfind('/') + 1), folderOf(user)))
            return Target{*found, Base::User};
        return isNeeded ? absent : std::nullopt;
    }
    return assetKindOf(path) == AssetKind::None ? std::nullopt : absent;
}

std::string Mention::spell(const std::string& user, const std::string& file, Base base) const
{
    if (base == Base::Module) {
        std::string module = file.substr(0, file.rfind('.'));
        if (module.starts_with(scriptsFolder))
            module.erase(0, scriptsFolder.size());
        std::ranges::replace(module, '/', '.');
        return module + written.substr(written.rfind('.'));
    }
    if (base == Base::Project)
        return file;
    const std::string path = std::filesystem::path(file).lexically_relative(folderOf(user)).generic_string();
    const Dialect dialect = dialectOf(user);
    return percentEncoded(path, dialect == Dialect::Gltf ? "%#? " : dialect == Dialect::Interface ? "%#?" : "");
}

} // namespace kiln
