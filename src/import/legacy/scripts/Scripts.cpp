#include "import/legacy/scripts/Scripts.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "import/legacy/Conversion.h"
#include "import/legacy/assets/Assets.h"

namespace kiln::legacy {
namespace {

namespace fs = std::filesystem;

bool endsInAny(const fs::path& file, std::string_view endings)
{
    return std::ranges::count(split(endings, ' '), lowerCase(file.extension().string())) > 0;
}

constexpr std::string_view soundEndings = ".wav .ogg .mp3 .flac .m4a .aac .wma .aif .aiff .opus";
constexpr std::string_view mediaEndings =
    ".png .jpg .jpeg .tga .bmp .gif .ttf .otf .mp4 .ogv .avi .mov .webm .mkv .mpg";

/// As Python imports it.
std::string moduleAt(const fs::path& relative)
{
    std::string name = (relative.stem() == "__init__" ? relative.parent_path() : fs::path(relative).replace_extension())
                           .generic_string();
    std::ranges::replace(name, '/', '.');
    return name;
}

} // namespace

std::string contentOf(Struct text)
{
    std::string content;
    for (const Struct line : text.list("lines"))
        content += line.text("line") + '\n';
    return content;
}

void Scripts::gather(const std::vector<Struct>& objects)
{
    for (; m_objectsSeen < objects.size(); ++m_objectsSeen)
        noteUser(objects[m_objectsSeen]);
    for (bool hasMore = !m_isEmpty; std::exchange(hasMore, false);) {
        // As in the old engine, a file hides a text of its name.
        for (const BlendFile* file : m_conversion->files.opened())
            hasMore |= takeModulesBeside(*file);
        for (const BlendFile* file : m_conversion->files.opened())
            hasMore |= takeModuleTexts(*file);
    }
    for (const Struct text : std::exchange(m_scripts, {}))
        takeScript(text);
}

void Scripts::noteUser(Struct object)
{
    constexpr int python = 3;
    for (const Struct controller : object.list("controllers")) {
        const Struct data = controller.integer("type") == python ? controller.owned("data") : Struct();
        const Struct text = data.integer("mode") == 0 ? data.follow("text") : Struct();
        m_isEmpty = m_isEmpty && !data;
        if (!text) {
            m_clues.addModule(data.text("module"));
        } else if (std::ranges::count(m_scripts, text) == 0) {
            m_clues.addSource(contentOf(text));
            m_scripts.push_back(text);
        }
    }
    for (const Struct component : object.list("components")) {
        m_isEmpty = false;
        m_clues.addModule(component.text("module"));
        for (const Struct argument : component.list("properties"))
            m_clues.addText(argument.text("strval"));
    }
    constexpr int string = 3;
    for (const Struct property : object.list("prop")) {
        if (property.integer("type") == string)
            m_clues.addText(property.text("poin"));
    }
}

void Scripts::put(const std::string& path, std::string source)
{
    m_clues.addSource(source);
    m_conversion->draft.put(path, std::move(source));
}

bool Scripts::takeModulesBeside(const BlendFile& file)
{
    constexpr std::uintmax_t largestSource = 16 << 20;
    const fs::path folder = file.path().parent_path();
    const bool isGames = pathInProject(folder / "_") == "_";
    bool hasTaken = false;
    for (const fs::path& relative : listing(folder)) {
        const auto isKnown = [this](const fs::path& part) {
            return mentions(part.string()) || m_clues.quotes(part.string());
        };
        const bool isWanted = relative.extension() == ".py" && std::ranges::all_of(relative.parent_path(), isKnown)
                              && (relative.stem() == "__init__" || isKnown(relative.stem()) || isNamed(relative));
        const std::string path = (isGames ? "" : "scripts/") + Draft::safePath(relative);
        std::error_code fault;
        if (!isWanted || m_conversion->draft.isTaken(path) || fs::file_size(folder / relative, fault) > largestSource)
            continue;
        if (Result<std::string> source = readBytes(folder / relative)) {
            put(path, std::move(*source));
            m_modules.insert(moduleAt(relative));
            m_conversion->report.converted(relative.generic_string(), {}, path);
            hasTaken = true;
        }
    }
    return hasTaken;
}

bool Scripts::takeModuleTexts(const BlendFile& file)
{
    bool hasTaken = false;
    for (const Struct text : file.all("TX")) {
        const std::string name = text.name();
        const std::string module = name.substr(0, name.rfind('.'));
        if (!name.ends_with(".py") || !mentions(module) || module.empty() || !m_modules.insert(module).second)
            continue;
        const bool isFree = !m_conversion->draft.isTaken("scripts/" + name);
        m_files[text] = m_conversion->draft.reserve(isFree ? "scripts" : "", module, ".py");
        put(m_files[text], contentOf(text));
        m_conversion->report.converted(name, {}, m_files[text]);
        hasTaken = true;
    }
    return hasTaken;
}

void Scripts::takeScript(Struct text)
{
    std::string& file = m_files[text];
    if (!file.empty())
        return;
    std::string name = text.name();
    name.resize(name.size() - (name.ends_with(".py") ? 3 : 0));
    std::ranges::replace(name, '.', '_');
    // It must not come to hide a module.
    file = m_conversion->draft.reserve("scripts", m_modules.contains(name) ? name + "_text" : name, ".py");
    m_conversion->draft.put(file, contentOf(text));
    m_conversion->report.converted(text.name(), {}, file);
}

const std::vector<fs::path>& Scripts::listing(const fs::path& folder)
{
    constexpr int deepest = 6;
    constexpr std::size_t mostEntries = 20'000;
    const auto [place, isNew] = m_listings.try_emplace(folder.lexically_normal());
    std::error_code fault;
    fs::recursive_directory_iterator each(isNew ? folder : fs::path(), fs::directory_options::skip_permission_denied,
                                          fault);
    for (std::size_t seen = 0; !fault && each != fs::end(each) && seen < mostEntries; each.increment(fault), ++seen) {
        std::error_code ignored;
        const bool isHidden =
            each->path().filename().string().starts_with('.') || each->path().filename() == "__pycache__";
        if (isHidden || each.depth() >= deepest || fs::exists(each->path() / "project.kiln", ignored))
            each.disable_recursion_pending();
        else if (each->symlink_status(ignored).type() == fs::file_type::regular)
            place->second.push_back(each->path().lexically_relative(folder));
    }
    if (isNew)
        std::ranges::sort(place->second);
    return place->second;
}

/// By its own name, or by that of its folder.
bool Scripts::isNamed(const fs::path& relative) const
{
    const auto isQuoted = [this](const fs::path& part) { return quotes(part.string()); };
    return isQuoted(relative.filename()) || (relative.has_parent_path() && isQuoted(*relative.begin()));
}

std::string Scripts::pathInProject(const fs::path& file) const
{
    std::error_code ignored;
    return Draft::safePath(fs::absolute(file, ignored)
                               .lexically_normal()
                               .lexically_relative(fs::absolute(m_folder, ignored).lexically_normal()));
}

std::vector<fs::path> Scripts::namedGames()
{
    std::vector<fs::path> games;
    if (!mentions("LibLoad") && !mentions("startGame") && !mentions("fileName"))
        return games;
    for (const fs::path& relative : listing(m_folder)) {
        if (endsInAny(relative, ".blend") && (isNamed(relative) || quotes(relative.stem().string())))
            games.push_back(m_folder / relative);
    }
    for (const std::string& path : m_clues.outsidePaths()) {
        if (const Result<fs::path> found = findFile(m_folder, path.substr(2)); found && endsInAny(*found, ".blend"))
            games.push_back(*found);
    }
    return games;
}

void Scripts::copyDataFiles()
{
    if (m_isEmpty)
        return;
    const auto isMedium = [](const fs::path& file) {
        return endsInAny(file, soundEndings) || endsInAny(file, mediaEndings);
    };
    for (const fs::path& relative : listing(m_folder)) {
        // Nothing that Kiln would take for code or for a project of its own.
        if (!endsInAny(relative, ".py .pyc .blend .blend1 .blend2 .so .dll .dylib .exe .kiln .cpp .java .cs .qml")
            && (isNamed(relative) || (isMedium(relative) && quotes(relative.stem().string()))))
            copyData(m_folder / relative);
    }
    // Beyond the game's own folder, only pictures, sounds and fonts are taken.
    for (const std::string& path : m_clues.outsidePaths()) {
        const Result<fs::path> found = findFile(m_folder, path.substr(2));
        std::error_code ignored;
        if (found && isMedium(*found) && fs::is_regular_file(*found, ignored))
            copyData(*found);
    }
}

void Scripts::copyData(const fs::path& file)
{
    constexpr std::uintmax_t mostBytes = 1 << 30;
    const std::string path = pathInProject(file);
    ImportReport& report = m_conversion->report;
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(file, fault);
    if (m_conversion->draft.isTaken(path) || fault)
        return;
    if (size > mostBytes - m_bytesCopied)
        return report.leftOut(path, {},
                              "scripts may open it, but such files come to more than 1 GiB; copy it yourself");
    Result<std::string> bytes = readBytes(file);
    if (!bytes)
        return report.leftOut(path, {}, bytes.error().message);
    m_bytesCopied += size;
    if (!endsInAny(file, soundEndings) || Assets::isPlayable(*bytes)) {
        m_conversion->draft.put(path, std::move(*bytes));
        report.converted(path, {}, "copied, since scripts may open it");
    } else if (Result<std::string> playable = Assets::convertSound(*bytes)) {
        m_conversion->draft.put(path + ".ogg", std::move(*playable));
        report.converted(path, {}, path + ".ogg");
    } else {
        report.leftOut(path, {}, playable.error().message);
    }
}

void Scripts::keepOtherTexts(const BlendFile& file)
{
    for (const Struct text : file.all("TX")) {
        if (m_files.contains(text))
            continue;
        const std::string name = text.name();
        const std::string path =
            m_conversion->draft.add("texts", name, name.ends_with(".txt") ? "" : ".txt", contentOf(text));
        m_conversion->report.converted(name, {}, concat("the game does not use this text; it is kept as ", path));
    }
}

} // namespace kiln::legacy
