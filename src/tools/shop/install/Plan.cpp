#include "tools/shop/install/Plan.h"

#include "core/base/Text.h"
#include "core/project/Project.h"
#include "tools/ProjectListing.h"
#include "tools/ProjectToChange.h"
#include "tools/references/ProjectSurvey.h"
#include "tools/shop/Shop.h"
#include "tools/shop/install/Resolver.h"
#include "tools/shop/install/Transaction.h"

#include <algorithm>

namespace kiln::shop {
namespace {

namespace fs = std::filesystem;

const Installed* findIn(const Lock& lock, const std::string& name)
{
    const auto found = lock.packages.find(name);
    return found == lock.packages.end() ? nullptr : &found->second;
}

Result<> requireInstalled(const Lock& lock, const Ranges& packages)
{
    StringList names;
    for (const auto& [name, package] : lock.packages)
        names.push_back(name);
    for (const auto& [name, range] : packages) {
        if (!lock.packages.contains(name))
            return Error{{}, concat("'", name, "' is not installed", didYouMean(name, names))};
    }
    return {};
}

/// A merge of two lock files can leave one that does not hold together.
Result<> checkComplete(const Lock& lock)
{
    for (const auto& [name, package] : lock.packages) {
        if (package.kiln > Version::ofKiln())
            return Error{{Lock::fileName}, concat(package.title(), " needs Kiln ", package.kiln.text(), " or later")};
        for (const auto& [needed, range] : package.dependencies) {
            if (const Installed* other = findIn(lock, needed); !other || !range.holds(other->version)) {
                return Error{{Lock::fileName},
                             concat(package.title(), " needs ", needed, ' ', range.text(),
                                    ", which is not pinned here; `kiln shop update` mends that")};
            }
        }
    }
    return {};
}

void appendWithin(StringList& all, const std::string& name, const StringList& paths)
{
    for (const std::string& path : paths)
        all.push_back(concat(folderOfPackage(name), '/', path));
}

} // namespace

Result<Plan> Plan::prepare(const fs::path& project, const Request& request, const Job& job)
{
    const Result<StringList> recovered = recover(project);
    const Result<Lock> lock = recovered ? Lock::read(project) : recovered.error();
    if (!lock)
        return lock.error();
    Plan plan;
    plan.m_project = project;
    plan.m_before = plan.m_after = *lock;
    plan.m_notes = *recovered;
    if (const Result<> chosen = plan.choose(request, job); !chosen || job.isCancelled())
        return job.isCancelled() ? cancellation() : chosen.error();

    std::set<std::string> names;
    for (const Lock* each : {&plan.m_before, &plan.m_after}) {
        for (const auto& [name, package] : each->packages)
            names.insert(name);
    }
    for (const std::string& name : names) {
        if (const Result<> added = plan.addStep(name, request, job); !added)
            return added.error();
    }
    plan.noteBrokenUses();
    return plan;
}

Result<> Plan::choose(const Request& request, const Job& job)
{
    using enum Request::Action;
    if (!request.shop.empty() && request.shop != builtInShop && request.action != ForgetShop)
        m_after.shops.insert(request.shop);
    switch (request.action) {
    case Install: return request.packages.empty() ? checkComplete(m_before) : chooseVersions(request, job);
    case Update: return chooseVersions(request, job);
    case Remove: return chooseRemoval(request.packages);
    default: return chooseShops(request, job);
    }
}

Result<> Plan::chooseVersions(const Request& request, const Job& job)
{
    const bool updates = request.action == Request::Action::Update;
    if (const Result<> known = updates ? requireInstalled(m_before, request.packages) : Result<>(); !known)
        return known;
    Wishes wishes{request.packages, {}, request.shop};
    for (const auto& [name, package] : m_before.packages) {
        if (request.packages.empty() || request.packages.contains(name))
            wishes.renewed.insert(name);
    }
    const Stock stock = Stock::of(m_after.shops, m_project, job);
    for (const auto& [address, fault] : stock.faults) {
        const auto isFromThere = [&, &shop = address](const std::string& name) {
            return m_before.packages[name].shop == shop;
        };
        if (address == request.shop || (request.shop.empty() && std::ranges::any_of(wishes.renewed, isFromThere)))
            return fault;
        m_notes.push_back(concat("A shop is left out: ", fault.text(), '.'));
    }
    const Result<std::map<std::string, Entry>> chosen = resolve(wishes, m_before, stock);
    if (!chosen)
        return chosen.error();

    m_after.packages.clear();
    for (const auto& [name, entry] : *chosen) {
        const Installed* before = findIn(m_before, name);
        Installed& package = m_after.packages[name] = Installed{entry};
        package.isRequested = (before && before->isRequested) || (!updates && request.packages.contains(name));
        if (before && before->sha256 == entry.sha256)
            package.hashes = before->hashes;
        const std::vector<Entry> versions = stock.versionsOf(name, entry.shop);
        if (updates && wishes.renewed.contains(name) && !versions.empty() && versions.front().version > entry.version) {
            const Entry& newest = versions.front();
            m_notes.push_back(newest.title()
                              + (newest.kiln > Version::ofKiln() ? concat(" needs Kiln ", newest.kiln.text(), '.')
                                                                 : " does not go with the other packages."));
        }
    }
    return {};
}

Result<> Plan::chooseRemoval(const Ranges& packages)
{
    if (const Result<> known = requireInstalled(m_before, packages); !known)
        return known;
    for (const auto& [name, range] : packages)
        m_after.packages.erase(name);
    const auto isUnneeded = [this](const auto& each) {
        return !each.second.isRequested && m_after.usersOf(each.first).empty();
    };
    for (auto found = std::ranges::find_if(m_after.packages, isUnneeded); found != m_after.packages.end();
         found = std::ranges::find_if(m_after.packages, isUnneeded))
        m_after.packages.erase(found);
    for (const auto& [name, range] : packages) {
        if (const StringList users = m_after.usersOf(name); !users.empty())
            return Error{{}, concat(name, " cannot be removed, as it is needed by ", join(users, ", "))};
    }
    return {};
}

Result<> Plan::chooseShops(const Request& request, const Job& job)
{
    if (request.action == Request::Action::AddShop) {
        const Result<std::vector<Entry>> entries = Shop(request.shop, m_project).entries(job);
        return entries ? Result<>() : entries.error();
    }
    if (m_after.shops.erase(request.shop) == 0)
        return Error{{request.shop}, "this is not among the shops that were added to the project"};
    for (const auto& [name, package] : m_after.packages) {
        if (package.shop == request.shop)
            return Error{{request.shop},
                         concat(name, " is from this shop; first remove it, or install it from another")};
    }
    return {};
}

Result<> Plan::addStep(const std::string& name, const Request& request, const Job& job)
{
    const Installed* before = findIn(m_before, name);
    const Installed* after = findIn(m_after, name);
    const bool isSame = before && after && before->sha256 == after->sha256;
    const bool takesAll = request.action == Request::Action::Install || request.action == Request::Action::Update;
    const bool isConcerned = request.packages.empty() ? takesAll : request.packages.contains(name);
    if (isSame && !isConcerned)
        return {};
    const Result<LocalFiles> local = LocalFiles::of(m_project, name);
    if (!local)
        return local.error();
    const bool reverts = request.revertsChanges && isSame && request.action == Request::Action::Install;
    Step step{name, {}, *local, local->fate(before, after, reverts)};

    if (isSame && step.fate.lost.empty() && !local->lacksFilesOf(*after)) {
        if (const StringList changed = local->changedFrom(*after); !changed.empty())
            m_notes.push_back(concat("In ", name, ", your changes are kept: ", join(changed, ", "), '.'));
        return {};
    }
    if (after) {
        Result<Files> files = Shop(after->shop, m_project).fetch(*after, job);
        if (!files)
            return files.error();
        step.files = std::move(*files);
        Installed& package = m_after.packages[name];
        package.holdsCode = !codeAmong(step.files).empty();
        package.hashes.clear();
        for (const auto& [path, bytes] : step.files)
            package.hashes[path] = hashOfContent(bytes);
        step.fate = local->fate(before, after, reverts);
    }
    if (!step.fate.kept.empty())
        m_notes.push_back(concat("In ", name, ", your own files are kept: ", join(step.fate.kept, ", "), '.'));
    m_steps.push_back(std::move(step));
    return {};
}

void Plan::noteBrokenUses()
{
    StringList going;
    for (const Step& step : m_steps) {
        if (const Installed* before = findIn(m_before, step.name)) {
            for (const auto& [path, hash] : before->hashes) {
                if (!step.files.contains(path))
                    appendWithin(going, step.name, {path});
            }
        }
    }
    const Result<ProjectListing> listing = going.empty() ? Error() : ProjectListing::of(m_project);
    if (!listing)
        return;
    const ProjectSurvey survey = ProjectSurvey::of(m_project, listing->paths, {});
    for (const std::string& path : going) {
        for (const ProjectSurvey::Use& use : survey.usesOf(path)) {
            const auto isIn = [&use](const Step& step) {
                return use.user.file.starts_with(folderOfPackage(step.name) + '/');
            };
            if (std::ranges::none_of(m_steps, isIn))
                m_notes.push_back(concat(use.user.file, ':', use.user.line, " still names ", path, '.'));
        }
    }
}

StringList Plan::code() const
{
    StringList paths;
    for (const Step& step : m_steps)
        appendWithin(paths, step.name, codeAmong(step.files));
    return paths;
}

StringList Plan::losses() const
{
    StringList paths;
    for (const Step& step : m_steps)
        appendWithin(paths, step.name, step.fate.lost);
    return paths;
}

StringList Plan::outcome() const
{
    StringList lines;
    for (const Step& step : m_steps) {
        const Installed* before = findIn(m_before, step.name);
        const Installed* after = findIn(m_after, step.name);
        if (!after)
            lines.push_back("Removed " + before->title());
        else if (before && before->version != after->version)
            lines.push_back(concat(before->version < after->version ? "Updated " : "Changed ", before->title(), " to ",
                                   after->version.text()));
        else
            lines.push_back(concat("Installed ", after->title(), " in ", folderOfPackage(step.name)));
    }
    for (const std::string& address : m_after.shops) {
        if (!m_before.shops.contains(address))
            lines.push_back("Added the shop " + address);
    }
    for (const std::string& address : m_before.shops) {
        if (!m_after.shops.contains(address))
            lines.push_back("Forgot the shop " + address);
    }
    return lines;
}

Result<> Plan::checkUnchanged() const
{
    const std::string cause = "this has changed meanwhile, so nothing was done; try again";
    if (const Result<Lock> lock = Lock::read(m_project); !lock || lock->text() != m_before.text())
        return Error{{Lock::fileName}, cause};
    for (const Step& step : m_steps) {
        if (const Result<LocalFiles> local = LocalFiles::of(m_project, step.name); !local || *local != step.local)
            return Error{{folderOfPackage(step.name)}, cause};
    }
    return {};
}

Result<> Plan::apply(Consent consent, const Job& job) const
{
    if ((!consent.toCode && !code().empty()) || (!consent.toLosses && !losses().empty()))
        return cancellation();
    if (m_steps.empty() && m_before.text() == m_after.text())
        return {};
    Transaction transaction(m_project);
    if (const Result<StringList> begun = transaction.begin(); !begun)
        return begun.error();
    for (const Step& step : m_steps) {
        if (const Result<> staged = transaction.stage(step.name, step.files, step.fate.kept, job); !staged)
            return staged;
    }
    const Result<> holds = job.isCancelled() ? cancellation() : checkUnchanged();
    return holds ? transaction.commit(m_after) : holds;
}

Result<StringList> recover(const fs::path& project)
{
    std::error_code ignored;
    return fs::exists(project / Transaction::workFolder, ignored) ? Transaction(project).begin() : StringList();
}

Result<fs::path> projectAround(const fs::path& path)
{
    const Result<ProjectFiles> files = projectToChange(path);
    if (!files)
        return files.error();
    if (std::error_code ignored; !fs::exists(files->root() / Project::fileName, ignored))
        return Error{{path.string()},
                     concat("this is in no project: there is no ", Project::fileName, " in or above it")};
    return files->root();
}

std::string listPaths(const StringList& paths)
{
    constexpr std::size_t most = 15;
    StringList lines(paths.begin(), paths.begin() + std::min(most, paths.size()));
    if (paths.size() > most)
        lines.push_back(concat("and ", paths.size() - most, " more"));
    return "    " + join(lines, "\n    ");
}

} // namespace kiln::shop
