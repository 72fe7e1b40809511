#include "gui/editor/bricks/BrickTransfer.h"

#include "core/base/Text.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickCanvasModel.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/Viewport.h"
#include "logic/model/edit/Excerpts.h"

#include <QApplication>
#include <QMenu>
#include <QToolTip>

namespace kiln {
namespace {

ObjectId objectOnScreenAt(QPoint global)
{
    for (QWidget* widget = QApplication::widgetAt(global); widget; widget = widget->parentWidget()) {
        if (const auto* tree = qobject_cast<SceneTreePanel*>(widget))
            return tree->objectUnder(global);
        if (const auto* viewport = qobject_cast<Viewport*>(widget)) {
            const std::vector<ObjectId> objects = viewport->picker().objectsAt(toGlm(viewport->mapFromGlobal(global)));
            return objects.empty() ? ObjectId() : objects.front();
        }
    }
    return {};
}

} // namespace

BrickTransfer::BrickTransfer(BrickCanvasModel& model, NodeCanvas& canvas)
    : QObject(&canvas)
    , m_model(&model)
    , m_canvas(&canvas)
{
    connect(&canvas, &NodeCanvas::heldOutside, this, &BrickTransfer::hover);
    connect(&canvas, &NodeCanvas::droppedOutside, this, &BrickTransfer::drop);
}

ObjectId BrickTransfer::receiverAt(QPoint global) const
{
    const ObjectId object = objectOnScreenAt(global);
    const bool exists = m_model->document().workspace().scene().find(object);
    return exists && m_model->document().source() != BrickSource{object} ? object : ObjectId();
}

QString BrickTransfer::nameOf(ObjectId object) const
{
    return toQt(m_model->document().workspace().scene().find(object)->label());
}

void BrickTransfer::hover(const std::optional<QPoint>& global)
{
    const ObjectId receiver = global ? receiverAt(*global) : ObjectId();
    m_canvas->setCursor(!global ? Qt::ArrowCursor : receiver.empty() ? Qt::ForbiddenCursor : Qt::DragCopyCursor);
    if (receiver.empty())
        QToolTip::hideText();
    else
        QToolTip::showText(*global + QPoint(12, 8), plainToolTip(tr("Drop on %1").arg(nameOf(receiver))), m_canvas);
}

void BrickTransfer::drop(QPoint global)
{
    const ObjectId receiver = receiverAt(global);
    if (receiver.empty())
        return;
    const QString name = plainMenuText(nameOf(receiver));
    auto* menu = new QMenu(m_canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Move to %1").arg(name), this, [this, receiver] { transfer(receiver, true); })
        ->setEnabled(!m_model->isReadOnly());
    menu->addAction(tr("&Copy to %1").arg(name), this, [this, receiver] { transfer(receiver, false); });
    menu->popup(global);
}

void BrickTransfer::transfer(ObjectId receiver, bool moves)
{
    BrickDocument& bricks = m_model->document();
    Workspace& workspace = bricks.workspace();
    const BrickSource goal{receiver};
    const Result<std::string> text = goal.read(workspace.document());
    if (!text)
        return;
    logic::ReadBricks theirs = logic::readBricks(*text);
    if (!theirs.errors.empty()) {
        workspace.reportFailure({{},
                                 concat("the logic of '", nameOf(receiver).toStdString(),
                                        "' cannot take bricks until it parses: ", theirs.errors.front().message)});
        return;
    }
    const logic::PieceSet chosen = m_model->piecesOf(m_canvas->board().selection);
    logic::BrickGraph excerpt = logic::excerptOf(bricks.graph(), logic::withWholeRules(bricks.graph(), chosen));
    for (logic::Piece& piece : excerpt.pieces)
        piece.place.reset();
    logic::insertExcerpt(theirs.graph, std::move(excerpt));
    const Edits gift{goal.write(workspace.document(), logic::writeBricks(theirs.graph))};
    const auto removeChosen = [&chosen](logic::BrickGraph& graph) {
        logic::removeWholeRules(graph, chosen);
        return Result<>();
    };
    if (!moves)
        workspace.apply(tr("Copy Bricks"), gift);
    else if (const Result<> moved = bricks.edit(tr("Move Bricks"), removeChosen, gift); !moved)
        workspace.reportFailure(moved.error());
}

} // namespace kiln
