#pragma once

#include "core/graph/code/SurfaceGenerator.h"
#include "gui/editor/canvas/CanvasModel.h"

#include <QHash>
#include <QTimer>

namespace kiln {

class Workspace;

/// A .graph file of the workspace, for the canvas. Each change replaces the file's text through the workspace.
///
/// A new value means a new program, and linking it holds up the window. So during a gesture a value shows here at
/// once, but reaches the workspace only when it has rested.
class GraphModel : public CanvasModel {
    Q_OBJECT

public:
    explicit GraphModel(Workspace& workspace, QObject* parent = nullptr);

    /// Empty for none.
    void open(const std::string& path);
    const std::string& path() const { return m_graph.file; }
    /// Reads the file again, if its text differs.
    void refresh();

    /// Why the file cannot be read. It then has no nodes, and nothing is written to it.
    const std::optional<Error>& failure() const { return m_failure; }
    const Graph& graph() const { return m_graph; }
    /// Rises whenever graph() may differ.
    std::uint64_t revision() const { return m_revision; }
    const GeneratedSurface& generated() const { return m_generated; }
    /// The first that a node has, of the generator or else of the driver.
    std::optional<Error> faultOf(Name node) const;

    void setPicture(const QString& node, const QImage& picture);
    /// What the driver has said of the previews, by node. Lines count from the start of the node's table.
    void setDriverFaults(QHash<QString, Error> faults);

    std::vector<CanvasNode> nodes() const override;
    std::vector<CanvasWire> wires() const override { return m_wires; }
    QImage picture(const QString& node) const override { return m_pictures.value(node); }
    bool isReadOnly() const override;
    QString refusal(const CanvasWire& wire) const override;
    std::vector<CanvasChoice> choices(const std::optional<CanvasPort>& loose) const override;
    QString copy(const CanvasPlaces& nodes) const override;
    QString add(const QString& kind, QPointF position, const std::optional<CanvasPort>& loose) override;
    QStringList paste(const QString& text, QPointF topLeft) override;
    void remove(const QStringList& nodes, const std::vector<CanvasWire>& wires) override;
    void link(const CanvasWire& wire) override;
    void move(const CanvasPlaces& nodes) override;
    void setValue(const CanvasPort& row, const std::optional<Value>& value) override;
    void showPicture(const QString& node, bool shown) override;
    void beginGesture() override;
    void endGesture() override;
    void cancelGesture() override;

private:
    void read(const Result<std::string>& text);
    void commit(const QString& label, const Graph& graph);
    void applyPending();
    void dropGesture();
    std::optional<SocketType> typeOfPort(const CanvasPort& port) const;

    Workspace* m_workspace;
    std::optional<std::string> m_text;
    std::optional<Error> m_failure;
    Graph m_graph;
    std::uint64_t m_revision = 0;
    GeneratedSurface m_generated;
    std::vector<CanvasNode> m_cards;
    std::vector<CanvasWire> m_wires;

    std::optional<Graph> m_beforeGesture;
    std::optional<QString> m_pendingLabel; ///< Set while the workspace has yet to be given `m_text`.
    QTimer m_restTimer;

    QHash<QString, bool> m_picturesShown; ///< Where the user has chosen.
    QHash<QString, QImage> m_pictures;
    QHash<QString, Error> m_driverFaults;
};

} // namespace kiln
