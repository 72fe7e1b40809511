#include "gui/editor/merge/ProjectConflicts.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "tools/merge/Settle.h"

#include <QGuiApplication>

namespace kiln {
namespace {

constexpr int conflictScanMilliseconds = 1000;

/// The same for one conflict however often it is read, and whatever line it is on.
std::string identityOf(const MergeConflict& conflict)
{
    return concat(conflict.location.file, '\n', conflict.object, '\n', conflict.note.text(), '\n', conflict.index, '\n',
                  conflict.error().message);
}

bool sameConflicts(const std::vector<MergeConflict>& a, const std::vector<MergeConflict>& b)
{
    return std::ranges::equal(a, b, {}, identityOf, identityOf);
}

bool mayBeConflict(FieldKey key, const Value& value)
{
    const auto* text = value.getIf<std::string>();
    return key.group == MergeConflict::group || (text && mayHoldConflicts(*text));
}

bool mayHaveConflict(const SceneObject& object)
{
    return std::ranges::any_of(object.record.entries(),
                               [](const Record::Entry& entry) { return mayBeConflict(entry.key, entry.value); });
}

/// Tells the warnings of these conflicts from all others, whatever lines they name.
auto warnsOfAny(const std::vector<MergeConflict>& conflicts)
{
    std::set<std::pair<std::string, std::string>> warnings;
    for (const MergeConflict& conflict : conflicts)
        warnings.emplace(conflict.location.file, conflict.error().message);
    return [warnings = std::move(warnings)](const Diagnostic& each) {
        return warnings.contains({each.location.file, each.message});
    };
}

ConflictsByFile conflictsInOtherTabs(const Workspace& workspace)
{
    ConflictsByFile found;
    if (std::ranges::count_if(workspace.tabs(), &Workspace::TabInfo::isModified) == (workspace.isModified() ? 1 : 0))
        return found;
    const Document::Texts own = workspace.document().unsavedFiles();
    for (const auto& [path, text] : workspace.unsavedInAllTabs()) {
        if (!own.contains(path))
            found[path] = conflictsOfFile(path, text);
    }
    return found;
}

} // namespace

ProjectConflicts::ProjectConflicts(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(&workspace)
{
    m_refreshTimer.setSingleShot(true);
    m_scanTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &ProjectConflicts::refresh);
    connect(&m_scanTimer, &QTimer::timeout, this, &ProjectConflicts::startScan);
    connect(&workspace, &Workspace::documentReplaced, this, &ProjectConflicts::followDocument);
    connect(&workspace, &Workspace::edited, this, &ProjectConflicts::followEdit);
    connect(&workspace, &Workspace::tabsChanged, this, [this] {
        m_inOtherTabs.reset();
        m_refreshTimer.start();
    });

    const auto scanSoon = [this] {
        if (!m_scanTimer.isActive())
            m_scanTimer.start(conflictScanMilliseconds);
    };
    connect(&workspace, &Workspace::historyChanged, this, scanSoon); // Also after a save, and when files change.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, scanSoon);
    followDocument();
}

void ProjectConflicts::followDocument()
{
    if (const std::filesystem::path& root = m_workspace->document().files().root(); root != m_root) {
        m_root = root;
        m_onDisk.clear();
        m_edited.clear();
        m_withdrawn.clear();
    }
    m_inOtherTabs.reset();
    m_refreshTimer.start();
    m_scanTimer.start(0);
}

void ProjectConflicts::followEdit(const Edit& edit)
{
    const auto noteFile = [this](Name file, bool isSuspect) {
        if (isSuspect)
            m_edited.insert(m_workspace->document().files().identify(file.text()));
        return isSuspect || !m_all.empty();
    };
    const Overloaded matters{
        [this](const SetField& set) {
            const bool isShown = set.key.group.empty() || set.key.group == MergeConflict::group;
            return (set.value && mayBeConflict(set.key, *set.value)) || (isShown && !m_all.empty());
        },
        [](const AddObjects& add) { return std::ranges::any_of(add.objects, mayHaveConflict); },
        [this](const RemoveObject&) { return !m_all.empty(); },
        [](const MoveObject&) { return false; },
        [&](const SetMaterialField& set) { return noteFile(set.file, set.key.group == MergeConflict::group); },
        [&](const SetFileText& set) { return noteFile(set.file, mayHoldConflicts(set.text)); },
    };
    if (std::visit(matters, edit))
        m_refreshTimer.start();
}

void ProjectConflicts::startScan()
{
    if (m_workspace->inScratch())
        return;
    if (std::exchange(m_isScanning, true))
        return m_scanTimer.start(conflictScanMilliseconds);
    StringList named;
    for (const Diagnostic& each : m_workspace->diagnostics().all()) {
        if (MergeConflict::isMessage(each.message) && (named.empty() || named.back() != each.location.file))
            named.push_back(each.location.file);
    }
    m_worker.submit([this, files = m_workspace->document().files(), named = std::move(named)]() mutable {
        ConflictsByFile found = m_scan.run(files, std::move(named));
        // The files go along, so that a closed project ends on the editor's thread.
        QMetaObject::invokeMethod(
            this, [this, files = std::move(files), found = std::move(found)] { finishScan(files.root(), found); },
            Qt::QueuedConnection);
    });
}

void ProjectConflicts::finishScan(const std::filesystem::path& root, ConflictsByFile found)
{
    m_isScanning = false;
    const auto sameFile = [](const auto& a, const auto& b) { return sameConflicts(a.second, b.second); };
    if (root != m_root || std::ranges::equal(found, m_onDisk, sameFile))
        return;
    m_onDisk = std::move(found);
    refresh();
}

void ProjectConflicts::refresh()
{
    m_refreshTimer.stop();
    std::vector<MergeConflict> all;
    if (!m_workspace->inScratch()) {
        const Document& document = m_workspace->document();
        all = conflictsOf(document.scene());
        std::set<std::string> others = m_edited;
        for (const auto& [path, conflicts] : m_onDisk)
            others.insert(path);
        others.erase(document.scene().file);
        if (!others.empty() && !m_inOtherTabs)
            m_inOtherTabs = conflictsInOtherTabs(*m_workspace);
        for (const std::string& path : others) {
            const bool isScanned = assetKindOf(path) == AssetKind::Scene && !m_edited.contains(path);
            std::ranges::copy(m_inOtherTabs->contains(path) ? m_inOtherTabs->at(path)
                              : isScanned                   ? m_onDisk.at(path)
                                                            : conflictsOf(document, path),
                              std::back_inserter(all));
        }
        updateWarnings(all);
    }
    const bool differs = !sameConflicts(all, m_all);
    m_all = std::move(all);
    if (differs)
        emit changed();
}

void ProjectConflicts::updateWarnings(const std::vector<MergeConflict>& now)
{
    const auto heldBefore = warnsOfAny(m_all);
    const auto holdsNow = warnsOfAny(now);
    const auto isSettled = [&](const Diagnostic& each) { return heldBefore(each) && !holdsNow(each); };
    Diagnostics& diagnostics = m_workspace->diagnostics();
    for (const Diagnostic& each : m_withdrawn) {
        if (holdsNow(each))
            diagnostics.report(each);
    }
    std::erase_if(m_withdrawn, holdsNow);
    std::ranges::copy_if(diagnostics.all(), std::back_inserter(m_withdrawn), isSettled);
    diagnostics.withdrawIf(isSettled);
}

Result<> ProjectConflicts::settle(const std::vector<MergeConflict>& conflicts, MergeSide side)
{
    std::vector<MergeConflict> inFront;
    ConflictsByFile elsewhere;
    for (const MergeConflict& conflict : conflicts) {
        const std::string& file = conflict.location.file;
        const bool needsTab = assetKindOf(file) == AssetKind::Scene && file != m_workspace->scene().file;
        (needsTab ? elsewhere[file] : inFront).push_back(conflict);
    }
    Result<> done = settleInFront(inFront, side);
    for (auto each = elsewhere.begin(); done && each != elsewhere.end(); ++each) {
        done = m_workspace->openTab(each->first);
        if (done)
            done = settleInFront(each->second, side);
    }
    refresh();
    return done;
}

Result<> ProjectConflicts::settleInFront(const std::vector<MergeConflict>& conflicts, MergeSide side)
{
    // They are read again, since a file may have changed since they were listed.
    std::set<std::string> paths;
    std::set<std::string> wanted;
    for (const MergeConflict& conflict : conflicts) {
        paths.insert(conflict.location.file);
        wanted.insert(identityOf(conflict));
    }
    std::vector<MergeConflict> current;
    for (const std::string& path : paths) {
        std::ranges::copy_if(conflictsOf(m_workspace->document(), path), std::back_inserter(current),
                             [&wanted](const MergeConflict& each) { return wanted.contains(identityOf(each)); });
    }
    const Result<Edits> edits = settleConflicts(m_workspace->document(), current, side);
    if (!edits)
        return edits.error();
    if (!edits->empty())
        m_workspace->apply(side == MergeSide::Mine ? tr("Keep Mine") : tr("Take Theirs"), *edits);
    return {};
}

} // namespace kiln
