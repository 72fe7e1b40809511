#pragma once

#include "core/base/Result.h"
#include "gui/editor/canvas/CanvasItems.h"

#include <QObject>

namespace kiln {

/// What a NodeCanvas shows and changes. The model owns the document and its undo history: the canvas asks for a
/// change, and shows it only once changed() says so. Each request is one undo step, unless a gesture is open.
class CanvasModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual std::vector<CanvasNode> nodes() const = 0;
    virtual std::vector<CanvasWire> wires() const = 0;
    /// If there are any, nodes stand under these titles in the order of nodes(), and their positions are ignored.
    virtual QStringList columns() const { return {}; }
    /// A square thumbnail, or null while there is none yet.
    virtual QImage picture(const QString& /*node*/) const { return {}; }
    virtual bool isReadOnly() const { return false; }
    /// Whether it is read like a page: it opens at its top, and the wheel scrolls it unless Ctrl is down.
    virtual bool readsDownwards() const { return false; }
    /// Whether cards can be dragged out of the canvas. See NodeCanvas::droppedOutside().
    virtual bool letsCardsLeave() const { return false; }

    /// Why a wire cannot be made; empty if it can.
    virtual QString refusal(const CanvasWire& wire) const = 0;
    /// What can be added; given the fixed end of a loose wire, only what can take its other end.
    virtual std::vector<CanvasChoice> choices(const std::optional<CanvasPort>& loose) const = 0;
    /// Text for the clipboard: these nodes, in these places, with the wires among them.
    virtual QString copy(const CanvasPlaces& nodes) const = 0;

    /// Returns the new node's id, or nothing.
    virtual QString add(const QString& kind, QPointF position, const std::optional<CanvasPort>& loose) = 0;
    /// Returns the new nodes' ids; none if the text is not from copy().
    virtual QStringList paste(const QString& text, QPointF topLeft) = 0;
    /// A node's wires go with it.
    virtual void remove(const QStringList& nodes, const std::vector<CanvasWire>& wires) = 0;
    virtual void link(const CanvasWire& wire) = 0;
    /// In columns, the places say which order the user wants.
    virtual void move(const CanvasPlaces& nodes) = 0;
    /// Given nothing, resets it.
    virtual void setValue(const CanvasPort& row, const std::optional<Value>& value) = 0;
    virtual void showPicture(const QString& /*node*/, bool /*shown*/) {}

    /// All requests between these are one undo step. Cancelling takes them back.
    virtual void beginGesture() = 0;
    virtual void endGesture() = 0;
    virtual void cancelGesture() = 0;

signals:
    /// Anything may differ. The canvas works out what does.
    void changed();
    /// It is another document, so the selection and the view start afresh.
    void replaced();
    void pictureChanged(const QString& node);

protected:
    /// For refusal(): the error as a sentence, or nothing.
    static QString refusalIn(const Result<>& allowed)
    {
        const QString reason = allowed ? QString() : QString::fromStdString(allowed.error().message);
        return reason.left(1).toUpper() + reason.mid(1);
    }
};

} // namespace kiln
