#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "script/languages/Build.h"
#include "script/languages/Languages.h"

#include <future>
#include <map>

namespace kiln::script {
namespace {

/// Builds modules when they are first needed, and in the background when their files change.
class CompiledLanguage final : public Language {
public:
    CompiledLanguage(LanguageKind kind, LanguageHost host, std::unique_ptr<Toolchain> toolchain)
        : m_kind(kind)
        , m_host(std::move(host))
        , m_toolchain(std::move(toolchain))
    {}

    Function find(const Request& request) override
    {
        const Toolchain::Paths inputs = inputsOf(request);
        const auto isSame = [&](const Unit& each) { return inputsOf(each.first) == inputs; };
        auto unit = std::ranges::find_if(m_units, isSame);
        if (unit == m_units.end()) {
            unit = m_units.insert(unit, Unit{request, stampsOf(inputs)});
            load(*unit, prepare(request, inputs));
        }
        Result<Function> function = unit->library ? unit->library->find(request) : Function();
        if (!function)
            m_host.error(request.file, 0, function.error().message);
        return function ? std::move(*function) : Function();
    }

    void check(const Request& request) override
    {
        if (!isSource(request) || build(*m_toolchain, inputsOf(request), m_host).empty())
            return;
        // Loading it would run some of it.
        const Result<std::string> text = readText(m_host.root / request.file);
        if (text && text->find(request.function) == std::string::npos)
            m_host.error(request.file, 0, concat("it has no function '", request.function, "'"));
    }

    void reloadChanged() override
    {
        for (Unit& unit : m_units)
            unit.mayHaveChanged = true;
        startBuilds();
    }

    bool takeChange() override
    {
        bool changed = false;
        for (Unit& unit : m_units) {
            if (unit.building.valid() && unit.building.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                changed |= load(unit, unit.building.get());
        }
        startBuilds();
        return changed;
    }

private:
    using Stamps = std::map<Toolchain::Path, FileStamp>;

    struct Unit {
        Request first;
        Stamps stamps;
        std::shared_ptr<Toolchain::Library> library;
        bool mayHaveChanged = false;
        std::future<Toolchain::Path> building;
    };

    bool isSource(const Request& request) const { return request.file.ends_with(infoOf(m_kind).source); }

    Toolchain::Paths inputsOf(const Request& request) const
    {
        const Toolchain::Path file = m_host.root / request.file;
        return isSource(request) ? m_toolchain->inputsOf(file) : Toolchain::Paths{file};
    }

    static Stamps stampsOf(const Toolchain::Paths& files)
    {
        Stamps stamps;
        for (const Toolchain::Path& file : files)
            stamps[file] = FileStamp::of(file);
        return stamps;
    }

    Toolchain::Path prepare(const Request& request, const Toolchain::Paths& inputs) const
    {
        for (const Toolchain::Path& file : inputs)
            m_host.reading(file.string());
        if (inputs.empty())
            return {};
        return isSource(request) ? build(*m_toolchain, inputs, m_host) : inputs.front();
    }

    void startBuilds()
    {
        for (Unit& unit : m_units) {
            if (unit.building.valid() || !std::exchange(unit.mayHaveChanged, false) || !isSource(unit.first))
                continue;
            const Toolchain::Paths inputs = inputsOf(unit.first);
            if (const Stamps before = std::exchange(unit.stamps, stampsOf(inputs)); before != unit.stamps)
                unit.building = std::async(std::launch::async, &CompiledLanguage::prepare, this, unit.first, inputs);
        }
    }

    bool load(Unit& unit, const Toolchain::Path& built)
    {
        if (built.empty())
            return false;
        const Result<std::shared_ptr<Toolchain::Library>> library = m_toolchain->load(built);
        if (library)
            unit.library = *library;
        else
            m_host.error(unit.first.file, 0, library.error().message);
        return static_cast<bool>(library);
    }

    LanguageKind m_kind;
    LanguageHost m_host;
    std::unique_ptr<Toolchain> m_toolchain;
    std::vector<Unit> m_units; ///< Last, so that builds end before what they use.
};

Result<std::unique_ptr<Toolchain>> makeToolchain(LanguageKind kind, const LanguageHost& host)
{
    return kind == LanguageKind::Cpp    ? makeCppToolchain(host)
           : kind == LanguageKind::Java ? makeJavaToolchain(host)
                                        : makeMonoToolchain(host);
}

} // namespace

BuiltModule buildModule(LanguageKind kind, const std::string& file, const LanguageHost& host)
{
    const Result<std::unique_ptr<Toolchain>> toolchain = makeToolchain(kind, host);
    if (!toolchain) {
        host.error(file, 0, toolchain.error().message);
        return {};
    }
    const Toolchain::Paths inputs = (*toolchain)->inputsOf(host.root / file);
    return {build(**toolchain, inputs, host), inputs};
}

Result<std::unique_ptr<Language>> startCompiled(LanguageKind kind, const LanguageHost& host)
{
    Result<std::unique_ptr<Toolchain>> toolchain = makeToolchain(kind, host);
    if (!toolchain)
        return toolchain.error();
    return std::unique_ptr<Language>(std::make_unique<CompiledLanguage>(kind, host, std::move(*toolchain)));
}

} // namespace kiln::script
