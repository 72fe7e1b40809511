#include "gui/editor/graph/GraphModel.h"

#include "core/formats/GraphFile.h"
#include "core/graph/GraphEdits.h"
#include "core/scene/Document.h"
#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/graph/NodeCards.h"

namespace kiln {
namespace {

constexpr int dragRestMilliseconds = 150;
constexpr int typingRestMilliseconds = 700;

SocketId socketOf(const CanvasPort& port)
{
    return {port.node.toStdString(), port.row.toStdString()};
}

glm::vec2 placeOf(QPointF point)
{
    return {point.x(), point.y()};
}

std::vector<Name> moveAll(Graph& graph, const CanvasPlaces& places)
{
    std::vector<Name> ids;
    for (const auto& [id, place] : places)
        moveNode(graph, ids.emplace_back(id.toStdString()), placeOf(place));
    return ids;
}

} // namespace

GraphModel::GraphModel(Workspace& workspace, QObject* parent) : CanvasModel(parent), m_workspace(&workspace)
{
    m_restTimer.setSingleShot(true);
    connect(&m_restTimer, &QTimer::timeout, this, &GraphModel::applyPending);
    connect(&workspace, &Workspace::documentReplaced, this, &GraphModel::dropGesture);
}

void GraphModel::open(const std::string& path)
{
    endGesture();
    m_graph.file = path;
    m_picturesShown.clear();
    m_pictures.clear();
    m_driverFaults.clear();
    read(path.empty() ? Error{} : m_workspace->document().text(path));
    emit replaced();
}

void GraphModel::refresh()
{
    if (path().empty() || m_pendingLabel)
        return;
    const Result<std::string> text = m_workspace->document().text(path());
    if (text ? m_text == *text : !m_text)
        return;
    read(text);
    if (m_beforeGesture) // Or its next value would undo what has just come from elsewhere.
        m_beforeGesture = m_graph;
    emit changed();
}

void GraphModel::read(const Result<std::string>& text)
{
    m_text = text ? std::optional(*text) : std::nullopt;
    Result<Graph> graph = text ? parseGraph(*text, path()) : text.error();
    m_failure = graph ? std::nullopt : std::optional(graph.error());
    m_graph = graph ? std::move(*graph) : Graph{.file = path()};
    ++m_revision;
    m_generated = graph ? generateSurface(m_graph) : GeneratedSurface();

    const GraphAnalysis analysis(m_graph);
    m_cards.clear();
    for (const GraphNode& node : m_graph.nodes)
        m_cards.push_back(describeNode(analysis, node));
    m_wires.clear();
    for (const auto& [from, to] : analysis.links())
        m_wires.push_back({{toQt(from.node), toQt(from.socket), PortSide::Output}, {toQt(to.node), toQt(to.socket)}});
}

std::optional<Error> GraphModel::faultOf(Name node) const
{
    if (const auto own = std::ranges::find(m_generated.faults, node, &GraphFault::node);
        own != m_generated.faults.end())
        return Error{own->diagnostic.location, own->diagnostic.message};
    const auto found = m_driverFaults.find(toQt(node));
    if (found == m_driverFaults.end() || !m_graph.find(node))
        return std::nullopt;
    return Error{{path(), m_graph.find(node)->line + found->location.line}, found->message};
}

void GraphModel::setPicture(const QString& node, const QImage& picture)
{
    m_pictures[node] = picture;
    emit pictureChanged(node);
}

void GraphModel::setDriverFaults(QHash<QString, Error> faults)
{
    if (faults.isEmpty() && m_driverFaults.isEmpty())
        return;
    m_driverFaults = std::move(faults);
    emit changed();
}

std::vector<CanvasNode> GraphModel::nodes() const
{
    using enum CanvasNode::Picture;
    std::vector<CanvasNode> cards = m_cards;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        CanvasNode& card = cards[index];
        if (const std::optional<Error> fault = faultOf(m_graph.nodes[index].id))
            card.fault = toQt(fault->message);
        if (card.picture != None && m_picturesShown.contains(card.id))
            card.picture = m_picturesShown[card.id] ? Shown : Folded;
    }
    return cards;
}

bool GraphModel::isReadOnly() const
{
    return path().empty() || m_failure || path().starts_with(ProjectFiles::libraryPrefix);
}

QString GraphModel::refusal(const CanvasWire& wire) const
{
    return refusalIn(checkLink(m_graph, socketOf(wire.from), socketOf(wire.to)));
}

std::optional<SocketType> GraphModel::typeOfPort(const CanvasPort& port) const
{
    const SocketId id = socketOf(port);
    if (!m_graph.find(id.node))
        return std::nullopt;
    const GraphAnalysis analysis(m_graph);
    if (port.side == PortSide::Output)
        return analysis.outputType(id);
    const NodeSocket* input = findSocket(analysis.sockets(id.node).inputs, id.socket);
    return input ? std::optional(analysis.resolve(id.node, input->type)) : std::nullopt;
}

std::vector<CanvasChoice> GraphModel::choices(const std::optional<CanvasPort>& loose) const
{
    const std::optional<SocketType> type = loose ? typeOfPort(*loose) : std::nullopt;
    std::vector<CanvasChoice> all;
    for (const NodeKind& kind : nodeKinds()) {
        if (!(kind.isOutput() && m_graph.output()) && (!type || socketForLooseWire(kind, opposite(loose->side), *type)))
            all.push_back(describeKind(kind));
    }
    return all;
}

QString GraphModel::copy(const CanvasPlaces& nodes) const
{
    Graph graph = m_graph;
    const std::vector<Name> ids = moveAll(graph, nodes);
    return toQt(copyNodes(graph, ids));
}

QString GraphModel::add(const QString& kind, QPointF position, const std::optional<CanvasPort>& loose)
{
    Graph graph = m_graph;
    const Result<Name> id = addNode(graph, kind.toStdString(), placeOf(position));
    if (!id)
        return {};
    const NodeKind& added = *graph.find(*id)->kind();
    const std::optional<SocketType> type = loose ? typeOfPort(*loose) : std::nullopt;
    if (const auto socket = type ? socketForLooseWire(added, opposite(loose->side), *type) : std::nullopt) {
        const CanvasWire wire = CanvasWire::between(*loose, {toQt(*id), toQt(*socket), opposite(loose->side)});
        if (const Result<> linked = addLink(graph, socketOf(wire.from), socketOf(wire.to)); !linked)
            m_workspace->reportFailure({{path()}, linked.error().message});
    }
    commit(tr("Add %1 Node").arg(toQt(added.title)), graph);
    return toQt(*id);
}

QStringList GraphModel::paste(const QString& text, QPointF topLeft)
{
    Graph graph = m_graph;
    const Result<std::vector<Name>> ids = pasteNodes(graph, text.toStdString(), placeOf(topLeft));
    if (!ids)
        return {};
    commit(tr("Paste Nodes"), graph);
    QStringList added;
    for (const Name id : *ids)
        added << toQt(id);
    return added;
}

void GraphModel::remove(const QStringList& nodes, const std::vector<CanvasWire>& wires)
{
    Graph graph = m_graph;
    for (const CanvasWire& wire : wires)
        removeLink(graph, socketOf(wire.to));
    std::vector<Name> ids;
    std::ranges::transform(nodes, std::back_inserter(ids), &QString::toStdString);
    removeNodes(graph, ids);
    commit(nodes.isEmpty() ? tr("Remove Wire") : tr("Delete Nodes"), graph);
}

void GraphModel::link(const CanvasWire& wire)
{
    if (Graph graph = m_graph; addLink(graph, socketOf(wire.from), socketOf(wire.to)))
        commit(tr("Connect Nodes"), graph);
}

void GraphModel::move(const CanvasPlaces& nodes)
{
    Graph graph = m_graph;
    moveAll(graph, nodes);
    commit(tr("Move Nodes"), graph);
}

void GraphModel::setValue(const CanvasPort& row, const std::optional<Value>& value)
{
    if (isReadOnly())
        return;
    // From the gesture's start, so that a parameter that is half typed does not cost its wire.
    Graph graph = m_beforeGesture.value_or(m_graph);
    const auto [node, key] = socketOf(row);
    if (const Result<> set = setNodeValue(graph, node, key, value); !set) {
        m_workspace->reportFailure({{path()}, set.error().message});
        return;
    }
    const QString label = tr("Change %1").arg(displayName(key));
    if (!m_beforeGesture) {
        commit(label, graph);
        return;
    }
    m_pendingLabel = label;
    m_restTimer.start(value && value->type() == Value::Type::String ? typingRestMilliseconds : dragRestMilliseconds);
    read(canonicalText(graph));
    emit changed();
}

void GraphModel::showPicture(const QString& node, bool shown)
{
    m_picturesShown[node] = shown;
    emit changed();
}

void GraphModel::beginGesture()
{
    endGesture();
    m_workspace->beginGesture();
    m_beforeGesture = m_graph;
}

void GraphModel::endGesture()
{
    if (!m_beforeGesture)
        return;
    applyPending();
    dropGesture();
    m_workspace->endGesture();
}

void GraphModel::cancelGesture()
{
    if (!m_beforeGesture)
        return;
    dropGesture();
    m_workspace->cancelGesture();
    refresh();
}

void GraphModel::commit(const QString& label, const Graph& graph)
{
    applyPending();
    // A file that was written by hand keeps its spelling until its content changes.
    if (const std::string text = canonicalText(graph); !isReadOnly() && text != canonicalText(m_graph))
        m_workspace->apply(label, {SetFileText{path(), text}});
    refresh();
}

void GraphModel::applyPending()
{
    if (const std::optional<QString> label = std::exchange(m_pendingLabel, {}))
        m_workspace->apply(*label, {SetFileText{path(), *m_text}});
}

void GraphModel::dropGesture()
{
    m_beforeGesture.reset();
    m_pendingLabel.reset();
}

} // namespace kiln
