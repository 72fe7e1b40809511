#include "gui/editor/graph/preview/GraphPreviews.h"

#include "core/glsl/GlslFunctions.h"
#include "core/glsl/Includes.h"
#include "core/glsl/SurfaceModes.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/graph/GraphModel.h"
#include "gui/editor/graph/preview/PreviewPane.h"

namespace kiln {
namespace {

constexpr int frameMilliseconds = 50;

Result<ShaderSource> readShader(const Document& document, const std::string& path)
{
    Result<std::string> text = document.text(path);
    if (!text)
        return text.error();
    return ShaderSource{path, std::move(*text)};
}

Result<std::shared_ptr<const MaterialData>> previewMaterial(Workspace& workspace, const ShaderSource& source)
{
    MaterialLibrary& library = workspace.stage().materials();
    Result<ShaderSource> expanded = expandIncludes(source, [&](const std::string& name, const std::string& from) {
        return readIncluded(workspace.document().files(), name, from,
                            std::bind_front(readShader, std::cref(workspace.document())));
    });
    if (!expanded)
        return expanded.error();
    auto shader = std::make_shared<CustomShader>();
    shader->surface = std::move(*expanded);
    std::vector<Error> warnings = shader->readParameters(); // A material that uses the graph reports these.
    MaterialData material{.shader = shader};
    SurfaceModes::of(shader->surface, warnings).applyTo(material.surface);
    for (const ShaderParameter& parameter : shader->parameters) {
        if (parameter.isSampler() && parameter.field.defaultValue != Value(""))
            library.setUniform(material, parameter.field.name, parameter.field.defaultValue, parameter.location);
    }
    return std::make_shared<const MaterialData>(std::move(material));
}

/// The first fault of each node, with lines that stay right when nodes above it change.
QHash<QString, Error> faultsByNode(const Graph& graph, const std::vector<Error>& faults)
{
    QHash<QString, Error> byNode;
    for (const Error& fault : faults) {
        const GraphNode* node = fault.location.file == graph.file ? graph.nodeAt(fault.location.line) : nullptr;
        if (node && !byNode.contains(toQt(node->id)))
            byNode[toQt(node->id)] = {{{}, fault.location.line - node->line}, fault.message};
    }
    return byNode;
}

View thumbnailView(bool isRound)
{
    View view = View::lookingAt(isRound ? glm::vec3(0, -8, 0) : glm::vec3(0, 0, 8), glm::vec3(0));
    view.orthographicHeight = isRound ? 1.06f : 1.0f;
    view.farClip = 20;
    return view;
}

} // namespace

GraphPreviews::GraphPreviews(Workspace& workspace, GraphModel& model, NodeCanvas& canvas, PreviewPane& pane,
                             QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_model(&model)
    , m_canvas(&canvas)
    , m_pane(&pane)
{
    m_clock.start();
    m_stepTimer.setSingleShot(true);
    m_frameTimer.setSingleShot(true);
    connect(&m_stepTimer, &QTimer::timeout, this, &GraphPreviews::step);
    connect(&m_frameTimer, &QTimer::timeout, this, [this] {
        for (auto& [id, preview] : m_previews)
            preview.isStale |= preview.isAnimated && (!id.isEmpty() || m_pane->isVisible());
        schedule();
    });
    connect(&model, &CanvasModel::changed, this, &GraphPreviews::schedule);
    connect(&model, &CanvasModel::replaced, this, [this] {
        m_previews.clear();
        m_pane->display({}, {});
        schedule();
    });
    connect(&workspace, &Workspace::stageChanged, this, &GraphPreviews::schedule);
    connect(&canvas, &NodeCanvas::viewChanged, this, &GraphPreviews::schedule);
    connect(&pane, &PreviewPane::viewChanged, this, [this] {
        m_previews[{}].isStale = true;
        schedule();
    });
}

GraphPreviews::~GraphPreviews() = default;

void GraphPreviews::setActive(bool active)
{
    m_isActive = active;
    schedule();
}

void GraphPreviews::schedule()
{
    if (m_isActive && !m_isDrawing)
        m_stepTimer.start(0);
}

/// Does one small thing for whichever preview has waited longest, and comes back through the event loop for the next.
void GraphPreviews::step()
{
    if (!m_isActive || m_isDrawing || m_model->failure())
        return;
    const QStringList ids = inView();
    // One that is out of view would otherwise go on accusing a node that has been mended.
    const std::pair now(m_model->revision(), m_workspace->stage().materials().revision());
    if (std::erase_if(m_previews, [&](const auto& each) {
            return !ids.contains(each.first) && each.second.madeFrom != now && !each.second.faults.isEmpty();
        })) {
        publishFaults();
    }

    const QString* next = nullptr;
    bool anyAnimated = false;
    for (const QString& id : ids) {
        const Preview& preview = m_previews[id];
        anyAnimated |= preview.isAnimated && (!id.isEmpty() || m_pane->isVisible());
        const bool needsDrawing = preview.material && (preview.isStale || preview.size != sizeFor(id));
        if ((preview.madeFrom != now || needsDrawing) && (!next || preview.lastTurn < m_previews[*next].lastTurn))
            next = &id;
    }
    if (!next) {
        if (anyAnimated && !m_frameTimer.isActive())
            m_frameTimer.start(frameMilliseconds);
        return;
    }

    Preview& preview = m_previews[*next];
    preview.lastTurn = ++m_turn;
    if (const auto before = std::exchange(preview.madeFrom, now); before != now) {
        if (before.second != now.second && preview.material && !preview.material->uniforms.empty())
            preview.text.clear(); // An image may have arrived.
        regenerate(*next, preview);
    }
    if (preview.material && (preview.isStale || preview.size != sizeFor(*next)))
        draw(*next, preview);
    schedule();
}

void GraphPreviews::regenerate(const QString& id, Preview& preview)
{
    const GeneratedSurface made =
        id.isEmpty() ? m_model->generated() : generatePreview(m_model->graph(), {id.toStdString(), {}});
    if (made.source && made.source->text == preview.text)
        return;
    preview.text = made.source ? made.source->text : std::string();
    const auto error =
        std::ranges::find(made.faults, Severity::Error, [](auto& each) { return each.diagnostic.severity; });
    const Result<std::shared_ptr<const MaterialData>> material =
        made.source ? previewMaterial(*m_workspace, *made.source)
                    : Error{{}, error == made.faults.end() ? std::string() : error->diagnostic.message};
    preview.material = material ? *material : nullptr;
    preview.isAnimated = false;
    if (!material) {
        preview.faults = faultsByNode(m_model->graph(), {material.error()});
        publishFaults();
        display(id, {}, toQt(material.error().message));
        return;
    }
    const std::vector<GlslToken> tokens = tokenizeGlsl(preview.material->shader->surface.text);
    std::set<std::string> words = wordsReachedFrom(tokens, "surface");
    words.merge(wordsReachedFrom(tokens, "vertex"));
    preview.isAnimated = words.contains("time");
    preview.isRound = words.contains("toEye") || words.contains("meshNormal");
    preview.isStale = true;
}

void GraphPreviews::draw(const QString& id, Preview& preview)
{
    if (!m_renderer)
        m_renderer = std::make_unique<PreviewRenderer>();
    preview.isStale = false;
    preview.size = sizeFor(id);
    const Primitive flatOrRound = preview.isRound ? Primitive::Sphere : Primitive::Plane;
    const PreviewRenderer::Job job{preview.material, id.isEmpty() ? m_pane->shape() : flatOrRound,
                                   id.isEmpty() ? m_pane->view() : thumbnailView(preview.isRound), preview.size,
                                   static_cast<float>(m_clock.elapsed()) / 1000};
    m_isDrawing = true;
    m_renderer->draw(job, [this, id, material = job.material, graph = m_model->graph()](const auto& outcome) {
        m_isDrawing = false;
        ++m_picturesDrawn;
        schedule();
        const auto found = m_previews.find(id);
        if (found == m_previews.end() || found->second.material != material)
            return;
        Preview& drawn = found->second;
        if (!outcome.faults.empty() || !drawn.faults.isEmpty()) {
            drawn.faults = faultsByNode(graph, outcome.faults);
            publishFaults();
        }
        if (!outcome.faults.empty()) {
            drawn.material = nullptr;
            drawn.isAnimated = false;
        }
        display(id, outcome.picture, outcome.faults.empty() ? QString() : toQt(outcome.faults.front().message));
    });
}

void GraphPreviews::display(const QString& id, const QImage& picture, const QString& fault)
{
    if (id.isEmpty())
        m_pane->display(picture, fault);
    else
        m_model->setPicture(id, picture);
}

void GraphPreviews::publishFaults()
{
    QHash<QString, Error> all;
    for (const auto& [id, preview] : m_previews)
        all.insert(preview.faults);
    m_model->setDriverFaults(std::move(all));
}

/// The whole graph is always among them, as drawing it is what brings the driver's faults to light.
QStringList GraphPreviews::inView() const
{
    return QStringList(QString()) + m_canvas->visiblePictures();
}

QSize GraphPreviews::sizeFor(const QString& id) const
{
    if (id.isEmpty())
        return m_pane->isVisible() ? m_pane->pictureSize() : QSize(1, 1);
    // In steps, so that zooming seldom draws them again.
    const qreal steps = std::ceil(m_canvas->view().zoom * m_canvas->devicePixelRatioF());
    return (m_canvas->board().find(id)->pictureArea().size() * steps).toSize();
}

} // namespace kiln
