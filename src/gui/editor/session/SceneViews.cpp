#include "gui/editor/session/SceneViews.h"

#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/Viewpoint.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>
#include <QTimer>
#include <QVector3D>

namespace kiln {
namespace {

constexpr const char* lastProjectSetting = "lastProject";

QVariant toSetting(glm::vec3 point)
{
    return QVector3D(point.x, point.y, point.z);
}

glm::vec3 pointIn(const QVariant& setting)
{
    const auto point = setting.value<QVector3D>();
    return {point.x(), point.y(), point.z()};
}

void restoreCamera(EditorCamera& camera, const QVariantMap& view)
{
    const glm::vec3 eye = pointIn(view["eye"]);
    const glm::vec3 pivot = pointIn(view["pivot"]);
    if (eye == pivot)
        return;
    camera.adopt(View::lookingAt(eye, pivot));
    camera.reach(glm::distance(eye, pivot) / camera.distance());
    camera.setOrthographic(view["orthographic"].toBool());
}

} // namespace

SceneViews::SceneViews(Workspace& workspace, Viewpoint& viewpoint, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_viewpoint(&viewpoint)
    , m_shown(workspace.tabs()[workspace.currentTab()].id)
{
    connect(&workspace, &Workspace::opened, this, &SceneViews::followTab);
    // So that a crash does not lose the tabs. It waits, as restore() has yet to read the last ones.
    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    connect(rest, &QTimer::timeout, this, &SceneViews::save);
    for (const auto signal : {&Workspace::tabsChanged, &Workspace::historyChanged})
        connect(&workspace, signal, rest, [rest] { rest->start(2000); });
}

std::filesystem::path SceneViews::lastProject()
{
    const std::filesystem::path root = toPath(QSettings().value(lastProjectSetting).toString());
    return !root.empty() && QFileInfo::exists(toQt(root / Project::fileName)) ? root : std::filesystem::path();
}

void SceneViews::save()
{
    m_cameras[m_shown] = m_viewpoint->camera();
    QSettings settings;
    QVariantList views;
    const std::vector<Workspace::TabInfo> tabs = m_workspace->tabs();
    for (const Workspace::TabInfo& tab : tabs) {
        if (tab.file.empty())
            continue;
        const EditorCamera& camera = m_cameras[tab.id];
        QStringList locked;
        for (const ObjectId id : tab.locked)
            locked << toQt(id);
        views << QVariantMap{{"file", toQt(tab.file)},
                             {"eye", toSetting(camera.eye())},
                             {"pivot", toSetting(camera.pivot())},
                             {"orthographic", camera.isOrthographic()},
                             {"locked", locked},
                             {"front", tab.id == m_shown}};
    }
    if (views.isEmpty())
        return;
    settings.setValue(settingsKey(), views);
    settings.setValue(lastProjectSetting, toQt(m_workspace->document().files().root()));
}

void SceneViews::restore()
{
    const std::string first = m_workspace->scene().file;
    bool keepsFirst = false;
    std::string front;
    for (const QVariant& each : QSettings().value(settingsKey()).toList()) {
        const QVariantMap view = each.toMap();
        const std::string file = view["file"].toString().toStdString();
        if (!m_workspace->openTab(file))
            continue;
        m_viewpoint->steer([&view](EditorCamera& camera) { restoreCamera(camera, view); });
        for (const QString& id : view["locked"].toStringList())
            m_workspace->setLocked(id.toStdString(), true);
        keepsFirst = keepsFirst || file == first;
        if (front.empty() || view["front"].toBool())
            front = file;
    }
    if (front.empty())
        return;
    std::ignore = m_workspace->openTab(front);
    if (!keepsFirst)
        m_workspace->closeTab(0);
}

/// The viewpoint frames the scene only after this, unless it is steered.
void SceneViews::followTab()
{
    m_cameras[m_shown] = m_viewpoint->camera();
    m_shown = m_workspace->tabs()[m_workspace->currentTab()].id;
    if (const auto known = m_cameras.find(m_shown); known != m_cameras.end())
        m_viewpoint->steer([&known](EditorCamera& camera) { camera = known->second; });
}

QString SceneViews::settingsKey() const
{
    const QByteArray root = toQt(m_workspace->document().files().root()).toUtf8();
    return "views/" + QCryptographicHash::hash(root, QCryptographicHash::Md5).toHex();
}

} // namespace kiln
