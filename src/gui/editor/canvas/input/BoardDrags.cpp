#include "gui/editor/canvas/input/BoardDrags.h"

#include "gui/editor/canvas/CanvasModel.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/theme/Tint.h"

#include <QMouseEvent>
#include <QPainter>

namespace kiln {
namespace {

class PanDrag : public CanvasDrag {
public:
    PanDrag(NodeCanvas& canvas, QPointF pixel, std::function<void()> onClick)
        : m_canvas(&canvas)
        , m_start(pixel)
        , m_held(canvas.view().toBoard(pixel))
        , m_onClick(std::move(onClick))
    {}

    void move(const QMouseEvent& event) override
    {
        const qreal zoom = m_canvas->view().zoom;
        if (hasLeft(m_start, event.localPos()))
            m_canvas->setView({event.localPos() - m_held * zoom, zoom});
    }

    void finish(const QMouseEvent& event) override
    {
        if (!hasLeft(m_start, event.localPos()) && m_onClick)
            m_onClick();
    }

private:
    NodeCanvas* m_canvas;
    QPointF m_start;
    QPointF m_held; ///< On the board.
    std::function<void()> m_onClick;
};

class MoveDrag : public CanvasDrag {
public:
    MoveDrag(NodeCanvas& canvas, QPointF pixel, std::function<void()> onClick)
        : m_canvas(&canvas)
        , m_start(pixel)
        , m_held(canvas.view().toBoard(pixel))
        , m_before(canvas.board().placesOf(canvas.board().selection))
        , m_onClick(std::move(onClick))
    {}

    void move(const QMouseEvent& event) override
    {
        if (!hasLeft(m_start, event.localPos()))
            return;
        const bool isOutside = m_canvas->model().letsCardsLeave() && !m_canvas->rect().contains(event.pos());
        if (std::exchange(m_isOutside, isOutside) || isOutside)
            emit m_canvas->heldOutside(isOutside ? std::optional(event.globalPos()) : std::nullopt);
        if (m_canvas->model().isReadOnly())
            return;
        const qreal grid = event.modifiers().testFlag(Qt::ControlModifier) ? 20 : 1;
        const QPointF offset = m_canvas->view().toBoard(event.localPos()) - m_held;
        for (const auto& [id, place] : m_before) {
            if (Card* card = m_canvas->board().find(id))
                card->position = m_after[id] = QPointF(((place + offset) / grid).toPoint()) * grid;
        }
    }

    void finish(const QMouseEvent& event) override
    {
        if (!hasLeft(m_start, event.localPos())) {
            if (m_onClick)
                m_onClick();
        } else if (m_isOutside) {
            cancel();
            emit m_canvas->droppedOutside(event.globalPos());
        } else if (!m_after.empty()) {
            m_after.merge(m_canvas->board().unsavedPlaces());
            m_canvas->model().move(m_after);
            cancel(); // The model has the last word on where they are.
        }
    }

    void cancel() override
    {
        if (m_isOutside)
            emit m_canvas->heldOutside(std::nullopt);
        m_canvas->followModel();
    }

private:
    NodeCanvas* m_canvas;
    QPointF m_start;
    QPointF m_held;
    CanvasPlaces m_before;
    CanvasPlaces m_after;
    bool m_isOutside = false;
    std::function<void()> m_onClick;
};

class BoxDrag : public CanvasDrag {
public:
    BoxDrag(NodeCanvas& canvas, QPointF pixel)
        : m_canvas(&canvas)
        , m_box(canvas.view().toBoard(pixel), QSizeF(0, 0))
        , m_before(canvas.board().selection)
    {}

    void move(const QMouseEvent& event) override
    {
        m_box.setBottomRight(m_canvas->view().toBoard(event.localPos()));
        QSet<QString> touched = m_before;
        for (const std::unique_ptr<Card>& card : m_canvas->board().cards()) {
            if (card->rect().intersects(m_box.normalized()))
                touched.insert(card->node().id);
        }
        m_canvas->select(touched);
    }

    void cancel() override { m_canvas->select(m_before); }

    void paint(QPainter& painter) override
    {
        painter.setPen(QPen(theme::accent, 0));
        painter.setBrush(theme::withAlpha(theme::accent, 0.12));
        if (!m_box.isNull())
            painter.drawRect(m_box.normalized());
    }

private:
    NodeCanvas* m_canvas;
    QRectF m_box;
    QSet<QString> m_before;
};

} // namespace

std::unique_ptr<CanvasDrag> startPanning(NodeCanvas& canvas, QPointF pixel, std::function<void()> onClick)
{
    return std::make_unique<PanDrag>(canvas, pixel, std::move(onClick));
}

std::unique_ptr<CanvasDrag> startMoving(NodeCanvas& canvas, QPointF pixel, std::function<void()> onClick)
{
    return std::make_unique<MoveDrag>(canvas, pixel, std::move(onClick));
}

std::unique_ptr<CanvasDrag> startBoxSelecting(NodeCanvas& canvas, QPointF pixel)
{
    return std::make_unique<BoxDrag>(canvas, pixel);
}

} // namespace kiln
