#pragma once

#include "gui/editor/graph/preview/PreviewRenderer.h"

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

#include <map>

namespace kiln {

class GraphModel;
class NodeCanvas;
class PreviewPane;
class Workspace;

/// Keeps the thumbnails that are in view, and the large preview, up to date. One picture is drawn at a time, always
/// from the graph as it is by then, so the values that a drag has already left behind are never linked.
class GraphPreviews : public QObject {
    Q_OBJECT

public:
    GraphPreviews(Workspace& workspace, GraphModel& model, NodeCanvas& canvas, PreviewPane& pane, QObject* parent);
    ~GraphPreviews() override;

    /// While it is not, nothing is generated or drawn.
    void setActive(bool active);
    int picturesDrawn() const { return m_picturesDrawn; }
    /// Whether all that is in view is up to date, but for the passing of time.
    bool isSettled() const { return !m_isDrawing && !m_stepTimer.isActive(); }

private:
    /// That of a node or, under the empty id, of the whole graph.
    struct Preview {
        std::pair<std::uint64_t, std::uint64_t> madeFrom; ///< The revisions of the graph and of the textures.
        std::string text;
        std::shared_ptr<const MaterialData> material; ///< Null if the graph gives no shader for it.
        bool isAnimated = false;
        bool isRound = false; ///< It depends on normals, which a flat square would not show.
        bool isStale = true;
        QSize size;
        std::uint64_t lastTurn = 0;
        QHash<QString, Error> faults; ///< See GraphModel::setDriverFaults().
    };

    void schedule();
    void step();
    void regenerate(const QString& id, Preview& preview);
    void draw(const QString& id, Preview& preview);
    void display(const QString& id, const QImage& picture, const QString& fault);
    void publishFaults();
    QStringList inView() const;
    QSize sizeFor(const QString& id) const;

    Workspace* m_workspace;
    GraphModel* m_model;
    NodeCanvas* m_canvas;
    PreviewPane* m_pane;
    std::map<QString, Preview> m_previews;
    QTimer m_stepTimer;
    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    std::uint64_t m_turn = 0;
    int m_picturesDrawn = 0;
    bool m_isActive = false;
    bool m_isDrawing = false;
    std::unique_ptr<PreviewRenderer> m_renderer; ///< Made for the first picture.
};

} // namespace kiln
