#include "gui/editor/viewport/input/FileDrop.h"

#include "core/prefab/PrefabLibrary.h"
#include "core/reflect/TypeInfo.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/Assignment.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/Picker.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"

#include <QMimeData>
#include <QUrl>

namespace kiln {

std::optional<FileDrop> FileDrop::of(const QMimeData& data, Workspace& workspace, const Picker& picker)
{
    FileDrop files(workspace, picker);
    for (const QUrl& url : data.urls()) {
        const std::filesystem::path file = toPath(url.toLocalFile());
        const auto kind = assetKindOf(file.string());
        if (kind == AssetKind::Model || isPrefabFile(file.string()))
            files.m_models.push_back(file);
        else if (isAssignable(file.string()))
            files.m_assigned = file;
    }
    return files.m_models.empty() && files.m_assigned.empty() ? std::nullopt : std::optional(files);
}

void FileDrop::moveTo(glm::vec2 pixel)
{
    m_pixel = pixel;
    if (m_models.empty())
        m_target = m_picker->meshAt(pixel);
    else
        m_point = m_picker->pointAt(pixel);
}

void FileDrop::drop() const
{
    for (const std::filesystem::path& model : m_models) {
        if (isPrefabFile(model.string()))
            placePrefab(*m_workspace, model, m_point);
        else
            m_workspace->placeModel(model, m_point);
    }
    if (!m_target.empty())
        assignFile(*m_workspace, m_assigned, {m_target});
}

void FileDrop::paint(OverlayPainter& painter, const Projection& projection) const
{
    if (m_models.empty()) {
        const SceneObject* target = m_workspace->scene().find(m_target);
        painter.drawNote(target ? QObject::tr("Assign to %1").arg(toQt(target->label()))
                                : QObject::tr("Drop it on an object"),
                         m_pixel);
        return;
    }
    for (const float pixels : {4.0f, 30.0f}) {
        const float radius = projection.metresPerPixel(m_point) * pixels;
        painter.drawWire(circle(m_point, {radius, 0.0f, 0.0f}, {0.0f, radius, 0.0f}), projection, theme::selection);
    }
}

} // namespace kiln
