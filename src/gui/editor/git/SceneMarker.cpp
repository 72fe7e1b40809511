#include "gui/editor/git/SceneMarker.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "tools/git/Repository.h"
#include "tools/merge/InstanceNames.h"

#include <QGuiApplication>

namespace kiln {

struct SceneMarker::Report {
    bool hasCommit = false;
    bool lacksScene = false;
    std::optional<ObjectMarks> marks; ///< Empty if they are as before.
};

class SceneMarker::Mirror {
public:
    struct News {
        std::filesystem::path folder;
        std::string file;
        bool isMirrored = false;
        std::optional<Scene> scene;
        Edits edits;
    };

    Report update(News news)
    {
        const bool hasNewScene = news.scene || !news.isMirrored;
        const std::string before = m_version;
        if (hasNewScene) {
            m_open = std::move(news.scene);
            m_version.clear(); // The project's own components may have changed, and with them how the file reads.
        }
        if (!readCommitted(news.folder, news.file)) {
            *this = {};
            return {false, true, ObjectMarks()};
        }
        if (!m_open || !std::ranges::all_of(news.edits, [this](const Edit& edit) { return apply(edit); }))
            return {true, true};
        if (!hasNewScene && news.edits.empty() && before == m_version)
            return {true};
        nameInstances(*m_open);
        ObjectMarks marks;
        for (Change& change : m_committed ? changesBetween(*m_committed, *m_open) : std::vector<Change>()) {
            if (const ObjectId id = change.object; m_open->find(id))
                marks.emplace(id, std::move(change));
        }
        return {true, false, std::move(marks)};
    }

private:
    /// False if there is no commit.
    bool readCommitted(const std::filesystem::path& folder, const std::string& file)
    {
        const Result<git::Repository> repository = git::Repository::open(folder);
        const Result<std::string> commit = repository ? repository->resolve("HEAD") : repository.error();
        if (!commit || commit->empty())
            return false;
        if (!m_open || std::exchange(m_version, *commit) == *commit)
            return true;
        m_committed.reset();
        Diagnostics ignored;
        if (const auto bytes = repository->bytesAt(*commit, repository->prefix() + file)) {
            if (Result<Scene> scene = *bytes ? parseScene(decodeText(**bytes), file, ignored) : Scene()) {
                nameInstances(*scene);
                m_committed = std::move(*scene);
            }
        }
        return true;
    }

    bool apply(const Edit& edit)
    {
        return std::visit(Overloaded{[](const SetMaterialField&) { return true; },
                                     [](const SetFileText&) { return true; },
                                     [this](const auto& change) {
                                         const bool fits = static_cast<bool>(change.check(*m_open));
                                         if (fits)
                                             change.applyTo(*m_open);
                                         return fits;
                                     }},
                          edit);
    }

    std::string m_version; ///< The commit that m_committed is from.
    std::optional<Scene> m_committed;
    std::optional<Scene> m_open;
};

SceneMarker::SceneMarker(Workspace& workspace, SceneTreePanel& tree, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_tree(&tree)
    , m_mirror(std::make_unique<Mirror>())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &SceneMarker::send);
    connect(&workspace, &Workspace::edited, this, &SceneMarker::follow);
    connect(&workspace, &Workspace::documentReplaced, this, &SceneMarker::startOver);
    connect(&workspace, &Workspace::typesChanged, this, &SceneMarker::startOver);
    connect(&workspace, &Workspace::opened, this, [this] { m_tree->setMarks({}); });
    connect(&workspace, &Workspace::historyChanged, this, [this] {
        if (m_file != m_workspace->sceneFile()) // It was saved under another name.
            startOver();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &SceneMarker::lookAgain);
    startOver();
}

SceneMarker::~SceneMarker() = default;

void SceneMarker::lookAgain()
{
    if (!m_pause.isActive())
        m_pause.start();
}

void SceneMarker::startOver()
{
    ++m_generation;
    m_file = m_workspace->sceneFile();
    m_isMirrored = false;
    m_isWanted = false;
    m_unsent.clear();
    lookAgain();
}

void SceneMarker::follow(const Edit& edit)
{
    if (m_isMirrored)
        m_unsent.push_back(edit);
    m_pause.start();
}

void SceneMarker::send()
{
    if (m_workspace->inScratch() || m_file.empty()) // The marks stay as they are during play.
        return;
    if (m_isWorking)
        return m_pause.start();
    Mirror::News news{m_workspace->document().files().root(), m_workspace->scene().file, m_isMirrored};
    news.edits = std::exchange(m_unsent, {});
    if (m_isWanted && !std::exchange(m_isMirrored, true))
        news.scene = m_workspace->scene();
    m_isWorking = true;
    m_worker.run([this, news = std::move(news)]() mutable { return m_mirror->update(std::move(news)); },
                 [this, generation = m_generation](Report report) {
                     m_isWorking = false;
                     if (generation == m_generation)
                         receive(std::move(report));
                 });
}

void SceneMarker::receive(Report report)
{
    if (report.marks)
        m_tree->setMarks(std::move(*report.marks));
    m_isWanted = report.hasCommit;
    if (!report.lacksScene)
        return;
    m_isMirrored = false;
    m_unsent.clear();
    if (m_isWanted)
        send();
}

} // namespace kiln
