#include "gui/editor/assets/ProjectIndex.h"

#include "core/files/FileIo.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FindFiles.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTimer>

namespace kiln {

ProjectIndex::ProjectIndex(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_timer(new QTimer(this))
{
    connect(m_timer, &QTimer::timeout, this, &ProjectIndex::lookAgain);
    connect(&workspace, &Workspace::opened, this, &ProjectIndex::followProject);
    followProject();
}

ProjectSurvey ProjectIndex::surveyWithEdits() const
{
    return m_survey.with(m_workspace->unsavedInAllTabs());
}

void ProjectIndex::setAwaited(StringList paths)
{
    if (paths == m_awaited)
        return;
    m_awaited = std::move(paths);
    for (Relink& relink : m_relinks)
        relink.found = findAgain(relink.missing);
    emit changed();
}

void ProjectIndex::lookAgain()
{
    if (std::exchange(m_isLooking, true))
        return;
    m_jobs.submit([this, root = m_root, earlier = m_survey] {
        QElapsedTimer listing;
        listing.start();
        const StringList paths = listFiles(root);
        const int pause = std::max(1000, static_cast<int>(10 * listing.elapsed()));
        const auto finish = [this, root, pause, survey = ProjectSurvey::of(root, paths, earlier)] {
            m_timer->start(pause);
            take(root, survey);
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void ProjectIndex::followProject()
{
    if (const std::filesystem::path& root = m_workspace->document().files().root(); root != m_root) {
        m_root = root;
        m_survey = {};
        m_relinks.clear();
        m_remembered.clear();
        const Result<std::string> bytes = readBytes(toPath(memoryFile()));
        const QJsonObject memory = QJsonDocument::fromJson(bytes ? QByteArray::fromStdString(*bytes) : "").object();
        for (auto each = memory.begin(); each != memory.end(); ++each)
            m_remembered[each.key().toStdString()] = each.value().toString().toStdString();
        emit changed();
    }
    lookAgain();
}

void ProjectIndex::take(const std::filesystem::path& root, const ProjectSurvey& survey)
{
    m_isLooking = false;
    if (root != m_root)
        return lookAgain();
    if (survey == m_survey)
        return;
    m_survey = survey;
    m_relinks.clear();
    for (const ProjectSurvey::Use& use : survey.missing()) {
        if (std::ranges::find(m_relinks, use.file, &Relink::missing) == m_relinks.end())
            m_relinks.push_back({use.file, findAgain(use.file)});
    }
    remember();
    emit changed();
}

/// By its content, and among equals by its name. Failing that, the only file that has its name.
std::string ProjectIndex::findAgain(const std::string& missing) const
{
    if (std::ranges::count(m_awaited, missing) > 0)
        return {};
    const auto hasItsName = [name = std::filesystem::path(missing).filename()](const std::string& path) {
        return std::filesystem::path(path).filename() == name;
    };
    const StringList paths = m_survey.paths();
    const auto known = m_remembered.find(missing);
    StringList equal;
    std::ranges::copy_if(paths, std::back_inserter(equal), [&](const std::string& path) {
        return known != m_remembered.end() && m_survey.contentOf(path) == known->second;
    });
    const StringList& among = equal.empty() ? paths : equal;
    if (std::ranges::count_if(among, hasItsName) == 1)
        return *std::ranges::find_if(among, hasItsName);
    return equal.empty() ? std::string() : equal.front();
}

void ProjectIndex::remember()
{
    std::map<std::string, std::string> now;
    for (const Relink& relink : m_relinks) {
        if (const auto known = m_remembered.find(relink.missing); known != m_remembered.end())
            now.insert(*known);
    }
    for (const std::string& path : m_survey.paths()) {
        if (std::string content = m_survey.contentOf(path); !content.empty())
            now[path] = std::move(content);
    }
    // What has gone may be named by edits that are not saved yet.
    if (m_workspace->isModified())
        now.insert(m_remembered.begin(), m_remembered.end());
    if (std::exchange(m_remembered, now) == now)
        return;
    QJsonObject memory;
    for (const auto& [path, content] : now)
        memory[toQt(path)] = toQt(content);
    QFileInfo(memoryFile()).dir().mkpath(".");
    m_jobs.submit([file = toPath(memoryFile()), bytes = QJsonDocument(memory).toJson().toStdString()] {
        std::ignore = writeAtomically(file, bytes); // Without it, files are still found by their names.
    });
}

QString ProjectIndex::memoryFile() const
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/contents/"
           + QCryptographicHash::hash(toQt(m_root).toUtf8(), QCryptographicHash::Md5).toHex() + ".json";
}

} // namespace kiln
