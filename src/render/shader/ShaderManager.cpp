#include "render/shader/ShaderManager.h"

#include "core/base/Profiler.h"
#include "core/base/Text.h"

#include <QOpenGLContext>

#include <algorithm>
#include <mutex>

namespace kiln {
namespace {

/// By ShaderStage, as glslangValidator knows them.
constexpr std::array<std::string_view, shaderStages.size()> stageEndings{"vert", "tesc", "tese", "geom", "frag"};

std::string_view endingOf(ShaderStage stage)
{
    return stageEndings[static_cast<std::size_t>(stage)];
}

/// The switches that are on: "#define KILN_NORMAL_MAP 1" reads "normal map".
std::string variantOf(const ProgramSource& source)
{
    constexpr std::string_view start = "#define KILN_";
    constexpr std::string_view end = " 1";
    std::vector<std::string> switches;
    for (const std::string* text : {&source.vertex, &source.fragment}) {
        for (const std::string_view line : split(*text, '\n')) {
            if (!line.starts_with(start) || !line.ends_with(end))
                continue;
            std::string words = lowerCase(line.substr(start.size(), line.size() - start.size() - end.size()));
            std::ranges::replace(words, '_', ' ');
            if (std::ranges::find(switches, words) == switches.end())
                switches.push_back(std::move(words));
        }
    }
    return join(switches, ", ");
}

/// Kiln's own programs are named by words and never change, so two of one name are never two versions.
bool namesFiles(std::string_view name)
{
    return name.find('.') != std::string_view::npos;
}

} // namespace

std::vector<std::string> ShaderManager::Listing::texts() const
{
    std::vector<std::string> all;
    for (const ShaderStage stage : shaderStages) {
        if (!source->text(stage).empty())
            all.push_back(source->text(stage));
    }
    return all;
}

std::shared_ptr<ShaderManager> ShaderManager::current()
{
    static std::mutex mutex;
    static std::map<const QOpenGLContextGroup*, std::weak_ptr<ShaderManager>> managers;

    const std::scoped_lock lock(mutex);
    std::erase_if(managers, [](const auto& each) { return each.second.expired(); });
    std::weak_ptr<ShaderManager>& known = managers[QOpenGLContextGroup::currentContextGroup()];
    std::shared_ptr<ShaderManager> manager = known.lock();
    if (!manager)
        known = manager = std::make_shared<ShaderManager>(Options{.cacheFolder = ProgramCache::usualFolder()});
    return manager;
}

ShaderManager::ShaderManager(Options options) : m_options(std::move(options)), m_cache(m_options.cacheFolder)
{
    m_gl.initializeOpenGLFunctions();
}

std::shared_ptr<const Program> ShaderManager::obtain(const ProgramSource& source, std::string_view name)
{
    auto place = m_entries.find(source);
    if (place == m_entries.end()) {
        dropUnused();
        place = m_entries.emplace(source, link(source)).first;
    }
    Entry& entry = place->second;
    entry.requests[std::string(name)] = entry.lastRequest = ++m_requests;
    entry.unusedSince.reset();
    return entry.program;
}

ShaderManager::Entry ShaderManager::link(const ProgramSource& source)
{
    const ProfileZone zone("Link program");
    const Time start = Time::clock::now();
    Entry entry;
    entry.program = std::make_shared<Program>(m_gl, source, &m_cache);

    ProgramInfo& info = entry.info;
    info.milliseconds = std::chrono::duration<double, std::milli>(Time::clock::now() - start).count();
    info.id = ++m_lastId;
    info.variant = variantOf(source);
    info.isFromCache = entry.program->isFromCache();
    for (const ShaderStage stage : shaderStages) {
        if (!source.text(stage).empty())
            info.stages.emplace_back(endingOf(stage));
    }
    if (const std::optional<ShaderFault>& fault = entry.program->fault())
        info.fault = concat(fault->stage ? endingOf(*fault->stage) : "link", ": ", fault->message);
    else
        ++m_programsLinked;
    return entry;
}

std::shared_ptr<const Program> ShaderManager::find(std::string_view name) const
{
    std::shared_ptr<const Program> found;
    std::uint64_t latest = 0;
    for (const auto& [source, entry] : m_entries) {
        const auto request = entry.requests.find(name);
        if (request != entry.requests.end() && request->second > latest && !entry.program->fault()) {
            latest = request->second;
            found = entry.program;
        }
    }
    return found;
}

void ShaderManager::setPinned(std::string_view name, bool pinned)
{
    if (pinned)
        m_pins.emplace(name);
    else
        m_pins.erase(std::string(name));
}

bool ShaderManager::isPinned(const Entry& entry) const
{
    return std::ranges::any_of(entry.requests, [this](const auto& each) { return m_pins.contains(each.first); });
}

std::set<const ShaderManager::Entry*> ShaderManager::latestVersions() const
{
    std::set<const Entry*> latest;
    std::map<std::pair<std::string_view, std::string_view>, std::pair<std::uint64_t, const Entry*>> byVariant;
    for (const auto& [source, entry] : m_entries) {
        for (const auto& [name, request] : entry.requests) {
            if (!namesFiles(name))
                latest.insert(&entry);
            else if (auto& best = byVariant[{name, entry.info.variant}]; request > best.first)
                best = {request, &entry};
        }
    }
    for (const auto& [variant, best] : byVariant)
        latest.insert(best.second);
    return latest;
}

void ShaderManager::dropUnused()
{
    const Time now = m_options.now ? m_options.now() : Time::clock::now();
    const std::set<const Entry*> latest = m_pins.empty() ? std::set<const Entry*>() : latestVersions();
    std::vector<Entries::iterator> unused;
    for (auto each = m_entries.begin(); each != m_entries.end(); ++each) {
        Entry& entry = each->second;
        if (entry.isInUse() || (latest.contains(&entry) && isPinned(entry))) {
            entry.unusedSince.reset();
        } else {
            entry.unusedSince = entry.unusedSince.value_or(now);
            unused.push_back(each);
        }
    }
    if (unused.size() <= m_options.alwaysKept)
        return;

    std::ranges::sort(unused, {}, [](Entries::iterator each) {
        return std::pair(each->second.unusedSince, each->second.lastRequest);
    });
    std::size_t left = unused.size();
    for (const Entries::iterator each : unused) {
        const bool isOverdue = each->second.unusedSince < now - m_options.othersKeptFor;
        if (left <= (isOverdue ? m_options.alwaysKept : m_options.mostKept))
            break;
        m_entries.erase(each);
        --left;
    }
}

std::vector<ShaderManager::Listing> ShaderManager::list() const
{
    const std::set<const Entry*> latest = latestVersions();
    std::vector<Listing> all;
    for (const auto& [source, entry] : m_entries) {
        ProgramInfo info = entry.info;
        for (const auto& [name, request] : entry.requests)
            info.names.push_back(name);
        info.isInUse = entry.isInUse();
        info.isPinned = isPinned(entry);
        const bool isOutdated = !info.isInUse && !latest.contains(&entry);
        all.push_back({std::move(info), entry.program, &source, isOutdated});
    }
    std::ranges::sort(all, {}, [](const Listing& each) { return each.info.id; });
    return all;
}

} // namespace kiln
