#include "gui/editor/git/GitSession.h"

#include "core/scene/History.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/git/OpenFiles.h"

namespace kiln {
namespace {

constexpr std::chrono::milliseconds pauseAfterEdit{400};
/// Other programs change files and commits, and nothing tells of that.
constexpr std::chrono::milliseconds pauseBetweenLooks{2000};

} // namespace

GitSession::GitSession(Workspace& workspace, const OpenFiles& files, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_files(&files)
    , m_folder(workspace.document().files().root())
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &GitSession::survey);
    connect(&workspace, &Workspace::opened, this, &GitSession::followProject);
    for (const auto signal : {&Workspace::historyChanged, &Workspace::documentReplaced})
        connect(&workspace, signal, this, &GitSession::followEdits);
}

void GitSession::setWatched(bool isWatched)
{
    if (std::exchange(m_isWatched, isWatched) == isWatched)
        return;
    m_nextLook.stop();
    m_front.reset();
    refresh();
}

void GitSession::refresh()
{
    m_isOutdated = m_isSurveying;
    survey();
}

void GitSession::followProject()
{
    const std::filesystem::path& folder = m_workspace->document().files().root();
    if (std::exchange(m_folder, folder) == folder)
        return;
    m_state = {};
    emit stateChanged();
    refresh();
}

void GitSession::followEdits()
{
    m_front.reset();
    if (m_isWatched)
        m_nextLook.start(pauseAfterEdit);
}

void GitSession::survey()
{
    if (!m_isWatched)
        return;
    if (m_isSurveying || m_workspace->history().inGesture())
        return m_nextLook.start(pauseAfterEdit);

    // In play, document() is not the user's.
    if (!m_front && m_workspace->isModified() && !m_workspace->inScratch() && !m_workspace->sceneFile().empty())
        m_front = std::make_shared<const Document>(m_workspace->document());
    UnsavedWork unsaved{m_front, m_files->unsaved()};
    if (m_front)
        std::erase(unsaved.others, m_front->scene().file);

    m_isSurveying = true;
    m_nextLook.stop();
    run([this, folder = m_folder, unsaved] { return m_surveyor.survey(folder, unsaved); },
        [this](GitState state) {
            m_isSurveying = false;
            if (std::exchange(m_isOutdated, false))
                return survey();
            if (m_isWatched && !m_nextLook.isActive())
                m_nextLook.start(pauseBetweenLooks);
            m_state = std::move(state);
            emit stateChanged();
        });
}

} // namespace kiln
