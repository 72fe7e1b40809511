#include "gui/editor/bricks/BrickPanel.h"

#include "core/scene/Document.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickCanvasModel.h"
#include "gui/editor/bricks/BrickCommands.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/BrickOutline.h"
#include "gui/editor/bricks/BrickTransfer.h"
#include "gui/editor/bricks/FieldPickers.h"
#include "gui/editor/bricks/LogicTextPane.h"
#include "gui/editor/canvas/CanvasCommands.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace kiln {
namespace {

constexpr const char* freeLayoutSetting = "bricks/freeLayout";

} // namespace

BrickPanel::BrickPanel(Workspace& workspace)
    : m_workspace(&workspace)
    , m_document(new BrickDocument(workspace, this))
    , m_model(new BrickCanvasModel(*m_document, this))
    , m_canvas(new NodeCanvas(*m_model, workspace))
    , m_commands(new BrickCommands(*m_model, *m_canvas))
    , m_text(new LogicTextPane(*m_document))
    , m_states(new BrickOutline)
    , m_mistakes(new BrickOutline)
    , m_side(new QTabWidget)
    , m_pages(new QStackedWidget)
    , m_absence(makePlainLabel({}, "dim"))
    , m_notice(makePlainLabel({}, "dim"))
    , m_toolBar(new QWidget(this))
    , m_sources(new ChoiceBox)
{
    m_model->setBoard(m_canvas->board());
    new FieldPickers(*m_model, *m_canvas);
    new BrickTransfer(*m_model, *m_canvas);
    m_states->setObjectName("brickStates");
    m_mistakes->setObjectName("brickMistakes");
    m_notice->setObjectName("brickNotice");
    m_notice->setContentsMargins(12, 4, 12, 4);
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_absence->setAlignment(Qt::AlignCenter);
    m_side->setDocumentMode(true);
    m_side->tabBar()->setDrawBase(false);
    m_side->addTab(m_text, tr("Text"));
    m_side->addTab(m_states, tr("States"));
    m_side->addTab(m_mistakes, {});

    auto* splitter = new QSplitter;
    splitter->addWidget(m_canvas);
    splitter->addWidget(m_side);
    splitter->setCollapsible(0, false);
    splitter->setSizes({2000, 1000});
    m_pages->addWidget(m_absence);
    m_pages->addWidget(splitter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_notice);
    makeToolBar();
    setFocusProxy(m_canvas);

    connect(&workspace, &Workspace::stageChanged, this, &BrickPanel::followWorkspace);
    connect(&workspace, &Workspace::selectionChanged, this, &BrickPanel::followWorkspace);
    connect(&workspace, &Workspace::opened, this, [this] { m_document->open({}); });
    for (const auto signal : {&CanvasModel::changed, &CanvasModel::replaced})
        connect(m_model, signal, this, &BrickPanel::display);
    connect(m_side, &QTabWidget::currentChanged, this, &BrickPanel::display);
    connect(m_canvas, &NodeCanvas::selectionChanged, this, &BrickPanel::followCardSelection);
    connect(m_commands, &BrickCommands::setAdded, this,
            [this](const QString& path) { m_document->open({m_document->source().object, path.toStdString()}); });
    for (const BrickOutline* outline : {m_states, m_mistakes})
        connect(outline, &BrickOutline::pieceChosen, this, &BrickPanel::showPiece);
    connect(m_mistakes, &BrickOutline::lineChosen, this, [this](int line) {
        m_side->setCurrentWidget(m_text);
        m_text->showLine(line);
        m_text->setFocus();
    });
    display();
}

BrickPanel::~BrickPanel()
{
    // They use the document and the model, which as the first children would go first.
    for (const QObject* sender : std::initializer_list<QObject*>{m_workspace, m_canvas, m_side, m_model})
        sender->disconnect(this);
    delete m_pages;
}

void BrickPanel::setWatched(bool watched)
{
    m_isWatched = watched;
    followWorkspace();
}

void BrickPanel::makeToolBar()
{
    auto* layout = new QHBoxLayout(m_toolBar);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(2);
    m_sources->setObjectName("brickSources");
    m_sources->setToolTip(tr("The object's own logic, or one of its logic sets"));
    m_sources->setFixedWidth(220);
    layout->addWidget(m_sources);
    connect(m_sources, qOverload<int>(&QComboBox::activated), this, [this](int index) {
        m_document->open({m_document->source().object, m_sources->itemData(index).toString().toStdString()});
    });
    QToolButton* sets = addButton("addSet", "logic", tr("Add Set"), tr("Give the object a logic set"));
    connect(sets, &QToolButton::clicked, this,
            [this, sets] { m_commands->offerSets(sets->mapToGlobal(sets->rect().bottomLeft())); });
    layout->addStretch();

    // Not as their default actions, which would give the window the actions' keys.
    const auto addFor = [this](QAction* action, const QString& icon) {
        QToolButton* button = addButton(action->objectName() + "Button", icon, action->text(), action->toolTip());
        button->setEnabled(action->isEnabled());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, button, [button, action] { button->setEnabled(action->isEnabled()); });
    };
    const CanvasCommands& commands = m_canvas->commands();
    commands.addAction()->setText(tr("Add Brick"));
    commands.addAction()->setToolTip(tr("Add a brick, a property or a state  (Space)"));
    addFor(commands.addAction(), "add");
    QToolButton* free = addButton("freeLayout", "tool-move", tr("Free"), tr("Place cards freely, and not in columns"));
    addFor(commands.arrangeAction(), "arrange");
    addFor(commands.frameAction(), "frame");
    free->setCheckable(true);
    connect(free, &QToolButton::toggled, m_model, &BrickCanvasModel::setFreeLayout);
    connect(free, &QToolButton::clicked, this, [](bool isFree) { QSettings().setValue(freeLayoutSetting, isFree); });
    free->setChecked(QSettings().value(freeLayoutSetting).toBool());
}

QToolButton* BrickPanel::addButton(const QString& name, const QString& icon, const QString& text,
                                   const QString& toolTip)
{
    QToolButton* button = makeIconButton(icon, toolTip);
    button->setObjectName(name);
    button->setIconSize({14, 14});
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    m_toolBar->layout()->addWidget(button);
    return button;
}

/// With nothing selected the object stays, so that a click on the sky does not close its logic.
void BrickPanel::followWorkspace()
{
    if (!m_isWatched)
        return;
    BrickSource source = m_document->source();
    const ObjectId active = m_workspace->activeObject();
    const bool isAnother = !active.empty() && active != source.object;
    if (isAnother)
        source = {active};
    const StringList sets = m_document->setsOf(source.object);
    if (std::ranges::count(sets, source.set) == 0)
        source.set.clear();
    m_document->open(source);
    // An empty canvas would hide that it has logic.
    if (isAnother && !sets.empty() && m_document->text() && m_document->text()->empty())
        m_document->open({active, sets.front()});
    listSources();
}

void BrickPanel::listSources()
{
    const BrickSource& source = m_document->source();
    const SceneObject* written = m_document->isOfSpawned() ? nullptr : m_workspace->scene().find(source.object);
    const Object running = m_workspace->stage().world().find(source.object);
    m_toolBar->setEnabled(written || running);
    m_sources->clear();
    if (!written && !running)
        return;
    m_sources->addItem(toQt(written ? written->label() : running.name()), QString(""));
    for (const std::string& path : m_document->setsOf(source.object)) {
        m_sources->addItem(theme::icon("logic"), toQt(path), toQt(path));
        if (path == source.set)
            m_sources->setCurrentIndex(m_sources->count() - 1);
    }
}

void BrickPanel::display()
{
    const Result<std::string>& text = m_document->text();
    m_pages->setCurrentIndex(text ? 1 : 0);
    m_absence->setText(text ? QString() : toQt(text.error().text()));
    m_notice->setText(notice());
    m_notice->setVisible(static_cast<bool>(text));
    listSources();

    const bool parses = m_document->syntaxErrors().empty();
    if (const QVariant role = parses ? "dim" : "error"; m_notice->property("role") != role) {
        m_notice->setProperty("role", role);
        setStyleFlag(*m_notice, "faulty", !parses);
    }
    const std::size_t faults = parses ? m_document->mistakes().size() : m_document->syntaxErrors().size();
    m_side->setTabText(m_side->indexOf(m_mistakes), faults == 0 ? tr("Mistakes") : tr("Mistakes (%1)").arg(faults));
    if (m_side->currentWidget() == m_states)
        m_states->showStates(*m_document);
    else if (m_side->currentWidget() == m_mistakes)
        m_mistakes->showMistakes(*m_document);
}

QString BrickPanel::notice() const
{
    if (const std::vector<Error>& errors = m_document->syntaxErrors(); !errors.empty()) {
        return tr("Line %1: %2. The cards wait until the text is mended.")
            .arg(errors.front().location.line)
            .arg(toQt(errors.front().message));
    }
    if (m_document->source().isInLibrary())
        return tr("This set is in Kiln's library, so it cannot be changed. Set its parameters in the inspector, or "
                  "copy its cards.");
    if (!m_document->source().set.empty())
        return tr("This set is a file, so a change here reaches every object that uses it.");
    if (m_document->isOfSpawned())
        return tr("Only the running game has this object. To change its logic, open its prefab or its scene.");
    return tr("Right-click to add a brick. Drag from a socket to wire it, or drag cards onto another object.");
}

void BrickPanel::showPiece(std::size_t piece)
{
    const QSet<QString> card{m_model->cards().cardOf.at(piece)};
    m_canvas->select(card);
    m_canvas->reveal(card);
}

void BrickPanel::showLine(const BrickSource& source, int line)
{
    setWatched(true);
    m_document->open(source);
    QSet<QString> cards;
    for (const logic::PieceIndex index : m_document->graph().inOrder()) {
        if (m_document->graph().pieces[index].line == line)
            cards << m_model->cards().cardOf.at(index);
    }
    m_canvas->select(cards);
    m_canvas->reveal(cards);
    m_text->showLine(line);
}

void BrickPanel::addSideTab(QWidget* page, const QString& title)
{
    m_side->addTab(page, title);
}

void BrickPanel::showSideTab(QWidget* page)
{
    m_side->setCurrentWidget(page);
}

void BrickPanel::followCardSelection()
{
    const QSet<QString>& selection = m_canvas->board().selection;
    const logic::Piece* piece = selection.size() == 1 ? m_model->pieceOf(*selection.begin()) : nullptr;
    if (piece && !m_text->hasFocus())
        m_text->showLine(piece->line);
}

} // namespace kiln
