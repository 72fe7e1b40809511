#include "gui/editor/graph/GraphPanel.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/canvas/CanvasCommands.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/content/ShaderStarters.h"
#include "gui/editor/graph/CodePane.h"
#include "gui/editor/graph/GraphModel.h"
#include "gui/editor/graph/RampEditor.h"
#include "gui/editor/graph/ShaderPane.h"
#include "gui/editor/graph/preview/GraphPreviews.h"
#include "gui/editor/graph/preview/PreviewPane.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace kiln {
namespace {

const SceneObject* activeObjectOf(const Workspace& workspace)
{
    return workspace.selection().empty() ? nullptr : workspace.scene().find(workspace.selection().back());
}

/// From the files and not from what is drawn, since a graph that has never worked is drawn with nothing.
std::string graphOf(const Document& document, const SceneObject& object)
{
    const auto valueOf = [&object](FieldKey key) {
        const std::optional<Value> value = object.valueOf(key);
        return textIn(value ? &*value : nullptr);
    };
    std::string surface = valueOf({"Material", "surface"});
    if (const std::string file = valueOf({"Mesh", "material"}); surface.empty() && !file.empty()) {
        if (const Result<SettingsFile> material = document.material(file))
            surface = textIn(material->record.find(FieldKey::bare("surface")));
    }
    return isGraphFile(surface) ? document.files().identify(surface) : std::string();
}

} // namespace

GraphPanel::GraphPanel(Workspace& workspace)
    : m_workspace(&workspace)
    , m_model(new GraphModel(workspace, this))
    , m_canvas(new NodeCanvas(*m_model, workspace))
    , m_code(new CodePane(*m_model))
    , m_side(new QTabWidget)
    , m_splitter(new QSplitter)
    , m_pages(new QStackedWidget)
    , m_toolBar(new QWidget(this))
    , m_fileName(new ElidedLabel)
    , m_notice(makePlainLabel({}, "dim"))
    , m_create(new QPushButton(tr("Create Graph")))
{
    auto* preview = new PreviewPane;
    m_previews = new GraphPreviews(workspace, *m_model, *m_canvas, *preview, this);
    m_side->setDocumentMode(true);
    m_side->tabBar()->setDrawBase(false);
    m_side->addTab(preview, tr("Preview"));
    m_side->addTab(new ShaderPane(*m_model, workspace), tr("Shader"));
    m_side->setTabVisible(m_side->addTab(m_code, tr("Code")), false);
    m_splitter->addWidget(m_canvas);
    m_splitter->addWidget(m_side);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setCollapsible(0, false);
    m_pages->addWidget(makeNotice());
    m_pages->addWidget(m_splitter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_pages);
    makeToolBar();
    setFocusProxy(m_canvas);

    connect(&workspace, &Workspace::stageChanged, this, &GraphPanel::followWorkspace);
    connect(&workspace, &Workspace::selectionChanged, this, &GraphPanel::followWorkspace);
    connect(&workspace, &Workspace::opened, this, [this] {
        m_followed = {};
        m_model->open({});
    });
    for (const auto signal : {&CanvasModel::changed, &CanvasModel::replaced})
        connect(m_model, signal, this, &GraphPanel::display);
    connect(m_canvas, &NodeCanvas::selectionChanged, this, &GraphPanel::followNodeSelection);
    connect(m_canvas, &NodeCanvas::buttonClicked, this, &GraphPanel::pressButton);
    connect(m_side, &QTabWidget::currentChanged, this, &GraphPanel::fitSidePane);
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [this] { m_sideWidths[m_side->currentIndex() > 0] = std::max(m_splitter->sizes().back(), 160); });
    fitSidePane();
    display();
}

GraphPanel::~GraphPanel()
{
    // They use the model, which as the first child would go first.
    m_canvas->disconnect(this);
    m_side->disconnect(this);
    m_model->disconnect(this);
    delete m_previews;
    delete m_pages;
}

void GraphPanel::open(const std::string& path)
{
    followWorkspace();
    if (path != m_model->path())
        m_model->open(path);
}

void GraphPanel::setWatched(bool watched)
{
    m_isWatched = watched;
    m_previews->setActive(watched);
    followWorkspace();
}

void GraphPanel::makeToolBar()
{
    auto* layout = new QHBoxLayout(m_toolBar);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(2);
    layout->addWidget(m_fileName, 1);
    m_fileName->setObjectName("graphFile");
    const CanvasCommands& commands = m_canvas->commands();
    for (QAction* action : {commands.addAction(), commands.arrangeAction(), commands.frameAction()}) {
        // Not as its default action, which would give the window the action's keys.
        auto* button = new QToolButton;
        button->setIcon(action->icon());
        button->setIconSize({14, 14});
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setEnabled(action->isEnabled());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, button, [button, action] { button->setEnabled(action->isEnabled()); });
        layout->addWidget(button);
    }
}

QWidget* GraphPanel::makeNotice()
{
    m_notice->setObjectName("graphNotice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setWordWrap(true);
    m_create->setObjectName("createGraph");
    connect(m_create, &QPushButton::clicked, this, &GraphPanel::createGraph);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addStretch();
    layout->addWidget(m_notice);
    layout->addWidget(m_create, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

void GraphPanel::followWorkspace()
{
    if (!m_isWatched)
        return;
    const SceneObject* object = activeObjectOf(*m_workspace);
    const auto followed = object ? std::pair(object->id, graphOf(m_workspace->document(), *object))
                                 : std::pair(ObjectId(), std::string());
    // With nothing selected the graph stays, so that a click on the sky does not close it.
    if (std::exchange(m_followed, followed) != followed && object && followed.second != m_model->path())
        m_model->open(followed.second);
    else
        m_model->refresh();
    display();
}

void GraphPanel::followNodeSelection()
{
    const QSet<QString>& selection = m_canvas->board().selection;
    const GraphNode* node = selection.size() == 1 ? m_model->graph().find(selection.begin()->toStdString()) : nullptr;
    const bool isCustom = node && node->kind() && node->kind()->isCustom();
    m_code->setNode(isCustom ? node->id : Name());
    if (!isCustom && m_side->currentWidget() == m_code)
        m_side->setCurrentIndex(0);
    m_side->setTabVisible(m_side->indexOf(m_code), isCustom);
}

void GraphPanel::pressButton(const CanvasPort& row, const QRect& area)
{
    const GraphNode* node = m_model->graph().find(row.node.toStdString());
    const FieldInfo* option = node && node->kind() ? node->kind()->findOption(row.row.toStdString()) : nullptr;
    if (!option)
        return;
    if (option->hint == FieldHint::Code) {
        m_canvas->select({row.node});
        m_side->setCurrentWidget(m_code);
        fitSidePane();
        m_code->setFocus();
    } else if (const Result<std::vector<RampStop>> stops = readRampStops(node->valueOf(*option))) {
        auto* editor = new RampEditor(*stops, m_canvas);
        connect(editor, &RampEditor::edited, m_model,
                [this, row](const std::vector<RampStop>& edited) { m_model->setValue(row, rampStopsValue(edited)); });
        connect(editor, &RampEditor::dragStarted, m_model, &CanvasModel::beginGesture);
        connect(editor, &RampEditor::dragFinished, m_model, &CanvasModel::endGesture);
        connect(editor, &RampEditor::dragCancelled, m_model, &CanvasModel::cancelGesture);
        editor->popUpBy(area);
    }
}

void GraphPanel::createGraph()
{
    const SceneObject& object = *activeObjectOf(*m_workspace);
    const ObjectId id = object.id;
    const Result<std::string> path =
        copyShaderIntoProject(*m_workspace, ProjectFiles::libraryRoot() / "starter.graph", object.label());
    if (!path) {
        m_workspace->reportFailure(path.error());
        return;
    }
    m_workspace->apply(tr("New Material Graph"), {SetField{id, {"Material", "surface"}, *path}});
    m_canvas->setFocus();
}

void GraphPanel::fitSidePane()
{
    const int wanted = m_sideWidths[m_side->currentIndex() > 0];
    m_splitter->setSizes({std::max(m_splitter->width() - m_splitter->handleWidth() - wanted, wanted), wanted});
}

void GraphPanel::display()
{
    const std::string& path = m_model->path();
    const SceneObject* object = activeObjectOf(*m_workspace);
    const bool canCreate = path.empty() && object && object->merged().hasGroup("Mesh");
    const bool isBroken = !path.empty() && m_model->failure();
    m_pages->setCurrentIndex(m_model->failure() || path.empty() ? 0 : 1);
    m_create->setVisible(canCreate);
    m_fileName->setText(m_model->isReadOnly() && !m_model->failure() && !path.empty()
                            ? tr("%1  (read-only: it is part of Kiln's library)").arg(toQt(path))
                            : toQt(path));
    setInvalid(*m_notice, isBroken);
    if (isBroken) {
        m_notice->setText(tr("%1\n\nThe file is left as it is. Mend it in a text editor, and it will show here.")
                              .arg(toQt(m_model->failure()->text())));
    } else {
        m_notice->setText(canCreate ? tr("%1 has no material graph.").arg(toQt(object->label()))
                                    : tr("Select an object that has a mesh, or open a .graph file."));
    }
}

} // namespace kiln
