#include "gui/editor/viewport/ObjectCommands.h"

#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/timeline/ClipDisplay.h"
#include "gui/editor/viewport/DropToFloor.h"
#include "gui/editor/viewport/Poses.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/viewport/input/KeyedTransform.h"
#include "gui/editor/widgets/Commands.h"

#include <QMenu>

namespace kiln {

ObjectCommands::ObjectCommands(Workspace& workspace, Viewport& viewport, QMenu& menu)
    : QObject(&menu)
    , m_workspace(&workspace)
    , m_viewport(&viewport)
{
    const auto add = [this, &menu](const char* name, const QString& text, const QList<QKeySequence>& keys, auto run) {
        m_needSelection << makeCommand(this, name, text, keys, run);
        menu.addAction(m_needSelection.back());
        return m_needSelection.back();
    };
    add("start-move", tr("&Move"), {}, [this] { startTransform(Tool::Move); })->setIcon(theme::icon("tool-move"));
    add("start-rotate", tr("&Rotate"), {}, [this] {
        startTransform(Tool::Rotate);
    })->setIcon(theme::icon("tool-rotate"));
    add("start-scale", tr("&Scale"), {}, [this] { startTransform(Tool::Scale); })->setIcon(theme::icon("tool-scale"));
    add("duplicate-and-move", tr("D&uplicate and Move"), {}, [this] { startTransform(Tool::Move, true); });
    add("drop-to-floor", tr("Drop to &Floor"), {Qt::Key_PageDown},
        [this] { m_workspace->apply(tr("Drop to Floor"), dropToFloor(*m_workspace)); });
    menu.addSeparator();
    add("clear-position", tr("Clear Position"), {}, [this] { clear(tr("Clear Position"), "position", 0.0f); });
    add("clear-rotation", tr("Clear Rotation"), {}, [this] { clear(tr("Clear Rotation"), "rotation", 0.0f); });
    add("clear-scale", tr("Clear Scale"), {}, [this] { clear(tr("Clear Scale"), "scale", 1.0f); });
    menu.addSeparator();
    m_parent = add("parent", tr("&Parent to Last Selected"), {}, [this] { parentToActive(); });
    add("unparent", tr("U&nparent"), {}, [this] { unparent(); });

    m_selectionActions = {
        makeCommand(this, "select-all", tr("Select &All"), {}, [this] { selectAll(); }),
        makeCommand(this, "select-none", tr("Select N&one"), {}, [this] { m_workspace->select({}); }),
    };
    for (QAction* action : m_needSelection + m_selectionActions)
        action->setAutoRepeat(false); // A key that is still held after a flight is not a command.
    connect(&workspace, &Workspace::selectionChanged, this, &ObjectCommands::refresh);
    refresh();
}

void ObjectCommands::startTransform(Tool tool, bool movesCopies)
{
    const auto make = [this, tool, movesCopies](const Pointer& start) -> std::unique_ptr<Interaction> {
        m_workspace->endGesture();
        if (movesCopies) {
            m_workspace->beginGesture();
            if (!m_workspace->apply(tr("Duplicate"), duplicateObjects(m_workspace->scene(), m_workspace->selection())))
                m_workspace->cancelGesture();
            if (!m_workspace->history().inGesture())
                return nullptr;
        }
        const std::optional<Gizmo> own = gizmoFor(posesOfSelection(*m_workspace), m_workspace->selection(), tool, true);
        if (!own) {
            m_workspace->cancelGesture();
            return nullptr;
        }
        const Viewport::Options& options = m_viewport->options();
        KeyedChange change(*own, options.localAxes, m_viewport->viewpoint().projection(), start.pixel);
        return std::make_unique<KeyedTransform>(*m_workspace, std::move(change), options.snaps);
    };
    m_viewport->beginModal(make, tr("X, Y, Z: axis   ·   Shift: plane   ·   Type a number   ·   Ctrl: snap   ·   "
                                    "Click or Enter: done   ·   Esc: cancel"));
}

void ObjectCommands::clear(const QString& label, const char* field, float neutral)
{
    const FieldKey key{"Transform", field};
    Edits edits;
    for (const ObjectId id : m_workspace->selection()) {
        // With no value of its own, the object would show its prefab's or its clip's.
        const bool isGiven = m_workspace->scene().find(id)->inherited || ClipDisplay::of(*m_workspace).find(id, key);
        edits.emplace_back(SetField{id, key, isGiven ? std::optional<Value>(glm::vec3(neutral)) : std::nullopt});
    }
    m_workspace->apply(label, edits);
}

/// It leaves out what is locked, as a box does.
void ObjectCommands::selectAll()
{
    const Scene& scene = m_workspace->scene();
    std::unordered_set<ObjectId> locked = m_workspace->locked();
    std::vector<ObjectId> all;
    for (const ObjectId id : scene.subtree({})) {
        if (locked.contains(id) || locked.contains(scene.find(id)->parent))
            locked.insert(id);
        else
            all.push_back(id);
    }
    m_workspace->select(std::move(all));
}

void ObjectCommands::parentToActive()
{
    std::vector<ObjectId> children = m_workspace->selection();
    const ObjectId parent = children.back();
    children.pop_back();
    m_workspace->apply(tr("Parent"), reparentObjects(m_workspace->scene(), children, parent));
}

void ObjectCommands::unparent()
{
    const Scene& scene = m_workspace->scene();
    Edits edits;
    // One by one, so that a child leaves a parent that is selected too.
    for (const ObjectId id : m_workspace->selection()) {
        if (const SceneObject* object = scene.find(id); object && !object->parent.empty())
            std::ranges::move(reparentObjects(scene, std::array{id}, {}), std::back_inserter(edits));
    }
    m_workspace->apply(tr("Unparent"), edits);
}

void ObjectCommands::refresh()
{
    const std::size_t count = m_workspace->selection().size();
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(count > (action == m_parent ? 1U : 0U));
}

} // namespace kiln
