#include "tools/references/FileMove.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/formats/GraphFile.h"
#include "core/formats/InlineCodec.h"
#include "core/formats/SceneFile.h"
#include "core/project/Project.h"
#include "core/reflect/TomlText.h"
#include "core/textures/TextureSettings.h"
#include "tools/ProjectListing.h"
#include "tools/references/Mention.h"

#include <algorithm>

namespace kiln {
namespace {

namespace fs = std::filesystem;

struct Rewrite {
    std::string path; ///< Before the move.
    std::string before;
    std::string after;
};

Result<> checkNewPath(const std::string& path)
{
    const auto isUnfit = [](unsigned char c) { return c < ' ' || c == '"' || c == ':'; };
    if (path.empty() || path.starts_with('.') || path.find("/.") != std::string::npos)
        return Error{{path}, "the new place must be inside the project, and not hidden"};
    if (std::ranges::any_of(path, isUnfit))
        return Error{{path}, "a path cannot have a quotation mark, a colon or a line break in it"};
    return {};
}

/// In UTF-16 no quote would be found.
Result<std::string> readForRewriting(const fs::path& file)
{
    Result<std::string> bytes = readBytes(file);
    const bool isWide = bytes && (bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF"));
    return isWide ? decodeText(*bytes) : bytes;
}

/// Fails for one of Kiln's files whose format this Kiln does not read. Any other fault is no reason to stop a move.
Result<> checkFormatIsKnown(const std::string& path, const std::string& bytes)
{
    using enum AssetKind;
    const AssetKind kind = assetKindOf(path);
    if (kind != Scene && kind != Material && kind != Clip && kind != Terrain && path != Project::fileName
        && !isTextureFile(path) && !isGraphFile(path))
        return {};
    const std::string text = decodeText(bytes);
    std::string above;
    for (const std::string_view line : split(text, '\n')) {
        if (trim(line).starts_with('['))
            break;
        if (trim(line.substr(0, line.find('='))) == "format") {
            Diagnostics unheard;
            const auto head = parseScene(concat(above, line), path, unheard);
            return head ? Result<>() : head.error();
        }
        above += '\n';
    }
    return {};
}

/// A project that names no start scene means the default.
std::string withStartScene(const std::string& text)
{
    const bool hasIt = text.find("start_scene") != std::string::npos;
    return hasIt ? text : concat("start_scene = ", tomlString(ProjectSettings().startScene), '\n', text);
}

Result<> renameOnDisk(const fs::path& root, const std::string& from, const std::string& to)
{
    std::error_code fault;
    fs::create_directories((root / to).parent_path(), fault);
    if (!fault)
        fs::rename(root / from, root / to, fault);
    return fault ? Result<>(Error{{from}, "cannot be moved: " + fault.message()}) : Result<>();
}

} // namespace

FileMove::FileMove(std::string from, std::string to, StringList paths, bool moves)
    : m_from(std::move(from))
    , m_to(std::move(to))
    , m_paths(std::move(paths))
    , m_files(m_paths)
    , m_moves(moves)
{}

Result<FileMove> FileMove::plan(const ProjectFiles& project, const std::string& from, const std::string& to)
{
    std::error_code ignored;
    const std::string source = project.normalized(from);
    std::string target = project.normalized(to);
    if (source.starts_with('.') || !fs::exists(project.root() / source, ignored))
        return Error{{from}, "the project has no such file or folder"};
    if (source == Project::fileName)
        return Error{{from}, "this file marks the project, and has to stay"};
    if (to.ends_with('/') || (target != source && fs::is_directory(project.root() / target, ignored)))
        target = project.normalized((fs::path(target) / fs::path(source).filename()).string());
    if (const Result<> fit = checkNewPath(target); !fit)
        return fit.error();
    if (fs::exists(fs::symlink_status(project.root() / target, ignored)))
        return Error{{target}, "there is one of that name already"};
    if (target.starts_with(source + '/'))
        return Error{{target}, "nothing can be moved into itself"};
    const std::string ending = lowerCase(fs::path(source).extension().string());
    if (!fs::is_directory(project.root() / source, ignored) && !lowerCase(target).ends_with(ending))
        return Error{{target}, concat("the name has to end in ", ending, ", which says what the file is")};

    Result<ProjectListing> listing = ProjectListing::of(project.root());
    if (!listing)
        return listing.error();
    return FileMove(source, target, std::move(listing->paths), true);
}

Result<FileMove> FileMove::planRelink(const ProjectFiles& project, const std::string& from, const std::string& to)
{
    if (const Result<fs::path> there = project.resolve(to); !there)
        return there.error();
    if (const Result<> fit = checkNewPath(project.identify(to)); !fit)
        return fit.error();
    Result<ProjectListing> listing = ProjectListing::of(project.root());
    if (!listing)
        return listing.error();
    return FileMove(project.normalized(from), project.identify(to), std::move(listing->paths), false);
}

Result<StringList> FileMove::perform(const ProjectFiles& project, Diagnostics& diagnostics) const
{
    std::vector<Rewrite> rewrites;
    for (const std::string& path : m_paths) {
        if (!mayMentionFiles(path))
            continue;
        const Result<std::string> before = readForRewriting(project.root() / path);
        if (!before)
            return Error{{path}, before.error().message};
        const std::string whole = path == Project::fileName ? withStartScene(*before) : *before;
        const Result<std::string> after = followText(path, whole, diagnostics);
        if (!after)
            return after.error();
        if (*after == whole)
            continue;
        if (const Result<> known = checkFormatIsKnown(path, *before); !known)
            return known.error();
        rewrites.push_back({path, *before, *after});
    }

    Result<> result;
    StringList written;
    for (auto each = rewrites.begin(); result && each != rewrites.end(); ++each) {
        if (const Result<> done = writeAtomically(project.root() / each->path, each->after))
            written.push_back(follow(each->path));
        else
            result = Error{{each->path}, done.error().message};
    }
    if (result && m_moves)
        result = renameOnDisk(project.root(), m_from, m_to);
    if (result)
        return written;
    for (const Rewrite& each : std::span(rewrites).first(written.size())) {
        if (const Result<> undone = writeAtomically(project.root() / each.path, each.before); !undone)
            diagnostics.error(undone.error());
    }
    return result.error();
}

std::string FileMove::follow(const std::string& path) const
{
    return path == m_from || path.starts_with(m_from + '/') ? m_to + path.substr(m_from.size()) : path;
}

Edit FileMove::follow(Edit edit, const std::string& scene) const
{
    const std::string user = scene.empty() ? "untitled.scene" : scene;
    const Overloaded change{
        [&](SetField& set) {
            if (set.value)
                set.value = followValue(user, *set.value);
        },
        [&](AddObjects& add) {
            for (SceneObject& object : add.objects) {
                const Record before = object.record;
                for (const Record::Entry& entry : before.entries())
                    object.record.exchange(entry.key, followValue(user, entry.value));
            }
        },
        [&](SetMaterialField& set) {
            if (set.value)
                set.value = followValue(set.file.text(), *set.value);
            set.file = follow(m_files.find(set.file.text()).value_or(set.file.text()));
        },
        [&](SetFileText& set) {
            Diagnostics ignored;
            if (Result<std::string> text = followText(set.file.text(), set.text, ignored))
                set.text = std::move(*text);
            set.file = follow(m_files.find(set.file.text()).value_or(set.file.text()));
        },
        [](auto&) {},
    };
    std::visit(change, edit);
    return edit;
}

Result<std::string> FileMove::followText(const std::string& user, const std::string& text,
                                         Diagnostics& diagnostics) const
{
    std::string result;
    std::size_t done = 0;
    for (const Mention& mention : findMentions(user, text)) {
        const std::optional<Mention::Target> target = mention.resolve(user, m_files);
        if (!target || !(target->exists || mention.isNeeded || target->file == m_from))
            continue;
        const std::string spelling = mention.spell(follow(user), follow(target->file), target->base);
        if (spelling == mention.spell(user, target->file, target->base))
            continue;
        if (mention.isSealed) {
            diagnostics.warning({{follow(user)},
                                 concat("this model names '", mention.written, "' inside, which Kiln cannot change. ",
                                        "If its texture goes missing, put the two side by side under that name")});
            continue;
        }
        if (mention.quote != 0 && spelling.find(mention.quote) != std::string::npos)
            return Error{{user, mention.line}, "the new name has an apostrophe, which would end this text"};
        result += text.substr(done, mention.begin - done) + spelling;
        done = mention.begin + mention.written.size();
    }
    return result + text.substr(done);
}

Value FileMove::followValue(const std::string& user, const Value& value) const
{
    using enum Value::Type;
    if (value.type() != String && value.type() != Strings && value.type() != Raw)
        return value;
    Diagnostics ignored;
    const std::string before = value.toml();
    const Result<std::string> after = followText(user, before, ignored);
    if (!after || *after == before)
        return value;
    const Result<Value> decoded = value.type() == Raw ? Value(RawValue{*after}) : decodeValue(*after);
    return decoded ? *decoded : value;
}

} // namespace kiln
