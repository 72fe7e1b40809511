#include "gui/editor/bricks/BrickCommands.h"

#include "core/files/FileIo.h"
#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickCanvasModel.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/TextPrompt.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/canvas/AddList.h"
#include "gui/editor/canvas/CanvasCommands.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/content/project/FreePath.h"
#include "gui/editor/inspector/outline/LogicSets.h"
#include "gui/editor/widgets/Commands.h"
#include "logic/model/edit/Excerpts.h"
#include "logic/model/edit/PieceEdits.h"
#include "logic/model/edit/PieceNames.h"

#include <QMenu>

namespace kiln {

// The canvas runs the actions that belong to its commands while it has the keyboard.
BrickCommands::BrickCommands(BrickCanvasModel& model, NodeCanvas& canvas)
    : QObject(&canvas)
    , m_model(&model)
    , m_canvas(&canvas)
    , m_mute(makeCommand(&canvas.commands(), "mute-bricks", tr("&Mute"), {Qt::Key_M}, [this] { toggleMute(); }))
    , m_rename(makeCommand(&canvas.commands(), "rename-brick", tr("Re&name…"), {Qt::Key_F2},
                           [this] { rename(m_canvas->board().selection.values().value(0)); }))
    , m_fold(
          makeCommand(&canvas.commands(), "fold-bricks", tr("&Fold into a Group…"), {tr("Ctrl+G")}, [this] { fold(); }))
    , m_ungroup(makeCommand(&canvas.commands(), "ungroup-bricks", tr("Un&group"), {tr("Ctrl+Shift+G")},
                            [this] {
                                m_model->document().change(tr("Ungroup Bricks"), [this](auto& graph) {
                                    logic::setGroup(graph, selectedBricks(), {}, false);
                                });
                            }))
    , m_save(makeCommand(&canvas.commands(), "save-bricks", tr("&Save as a Logic Set…"), {}, [this] { saveAsSet(); }))
{
    connect(&canvas, &NodeCanvas::selectionChanged, this, &BrickCommands::refresh);
    connect(&model, &CanvasModel::changed, this, &BrickCommands::refresh);
    connect(&canvas, &NodeCanvas::menuAboutToShow, this, &BrickCommands::extendMenu);
    connect(&canvas, &NodeCanvas::headerDoubleClicked, this, &BrickCommands::rename);
    connect(&model, &BrickCanvasModel::nameWanted, this, &BrickCommands::rename, Qt::QueuedConnection);
    refresh();
}

void BrickCommands::offerSets(QPoint global)
{
    const BrickDocument& bricks = m_model->document();
    const Document& document = bricks.workspace().document();
    const StringList present = bricks.source().sets(document);
    StringList paths = bricks.surroundings().files();
    std::ranges::sort(paths);
    std::ranges::copy(ProjectFiles::libraryFiles(), std::back_inserter(paths));
    std::vector<CanvasChoice> choices;
    for (const std::string& path : paths) {
        if (assetKindOf(path) != AssetKind::Logic || std::ranges::count(present, path) > 0)
            continue;
        const Result<std::string> text = document.text(path);
        const bool isLibrary = path.starts_with(ProjectFiles::libraryPrefix);
        choices.push_back({toQt(path), isLibrary ? LogicSetOutline{path}.title() : toQt(path),
                           isLibrary ? tr("Library") : tr("This Project"),
                           text ? toQt(LogicSummary::of(*text).doc) : QString(),
                           colorOf(logic::PieceKind::Controller)});
    }
    auto* list = new AddList(std::move(choices), m_canvas);
    connect(list, &AddList::chosen, this, [this](const QString& path) {
        Workspace& workspace = m_model->document().workspace();
        const Edit edit = m_model->document().source().addSet(workspace.document(), path.toStdString());
        if (workspace.apply(tr("Add Logic Set"), {edit}))
            emit setAdded(path);
    });
    list->popUpAt(global);
}

logic::PieceSet BrickCommands::selectedBricks() const
{
    logic::PieceSet pieces = m_model->piecesOf(m_canvas->board().selection);
    std::erase_if(pieces,
                  [this](logic::PieceIndex index) { return !m_model->document().graph().pieces[index].isBrick(); });
    return pieces;
}

std::string BrickCommands::selectedGroup() const
{
    const logic::BrickGraph& graph = m_model->document().graph();
    std::set<std::string> groups;
    for (const logic::PieceIndex index : selectedBricks())
        groups.insert(graph.passages[graph.passageOf(index)].group);
    return groups.size() == 1 ? *groups.begin() : std::string();
}

QPoint BrickCommands::besideSelection() const
{
    const QSet<QString>& selection = m_canvas->board().selection;
    const Card* card = selection.size() == 1 ? m_canvas->board().find(*selection.begin()) : nullptr;
    const QPointF below =
        card ? m_canvas->view().toPixels(card->position + QPointF(0, Card::headerHeight)) : QPointF(-1, -1);
    return m_canvas->mapToGlobal((m_canvas->rect().contains(below.toPoint()) ? below : m_canvas->pointer()).toPoint());
}

void BrickCommands::refresh()
{
    const logic::PieceSet bricks = selectedBricks();
    const logic::BrickGraph& graph = m_model->document().graph();
    const bool isEditable = !m_model->isReadOnly();
    for (QAction* action : {m_mute, m_fold, m_save})
        action->setEnabled(isEditable && !bricks.empty());
    const bool allMuted = std::ranges::all_of(bricks, [&graph](auto index) { return graph.pieces[index].muted; });
    const std::string group = selectedGroup();
    m_mute->setText(allMuted && !bricks.empty() ? tr("Un&mute") : tr("&Mute"));
    m_fold->setText(group.empty() ? tr("&Fold into a Group…") : tr("&Fold or Unfold"));
    m_ungroup->setEnabled(isEditable && !group.empty());
    m_rename->setEnabled(isEditable && m_canvas->board().selection.size() == 1);
}

void BrickCommands::extendMenu(QMenu* menu)
{
    menu->addActions({m_mute, m_rename, m_fold, m_ungroup});
    const logic::BrickGraph& graph = m_model->document().graph();
    QStringList states;
    for (const logic::PieceIndex index : graph.inOrder()) {
        if (graph.pieces[index].kind == logic::PieceKind::State)
            states << toQt(graph.pieces[index].name);
    }
    if (!states.isEmpty() && m_mute->isEnabled()) {
        QMenu* homes = menu->addMenu(tr("Move to St&ate"));
        for (const QString& state : states << QString()) {
            homes->addAction(state.isEmpty() ? tr("None: Always Runs") : plainMenuText(state), this, [this, state] {
                m_model->document().change(tr("Move to State"), [&](logic::BrickGraph& now) {
                    logic::moveToState(now, selectedBricks(),
                                       now.findNamed(logic::PieceKind::State, state.toStdString()));
                });
            });
        }
    }
    menu->addAction(m_save);
    menu->addSeparator();
}

void BrickCommands::toggleMute()
{
    const logic::PieceSet bricks = selectedBricks();
    m_model->document().change(tr("Mute Bricks"), [&bricks](logic::BrickGraph& graph) {
        const bool mutes = std::ranges::any_of(bricks, [&graph](auto index) { return !graph.pieces[index].muted; });
        for (const logic::PieceIndex index : bricks)
            graph.pieces[index].muted = mutes;
    });
}

void BrickCommands::rename(const QString& card)
{
    if (m_model->isReadOnly() || !m_model->cards().pieces.contains(card))
        return;
    const std::string group = BrickCards::groupOf(card);
    const auto take = [this, card, group](const QString& name) {
        return m_model->document().edit(tr("Rename Brick"), [&](logic::BrickGraph& graph) -> Result<> {
            if (const std::optional<logic::PieceIndex> index = m_model->indexOf(card))
                return logic::renamePiece(graph, *index, name.toStdString());
            if (!group.empty())
                logic::setGroup(graph, logic::membersOf(graph, group), name.toStdString(), true);
            return {};
        });
    };
    new TextPrompt(m_canvas, besideSelection(), tr("Name"), toQt(group.empty() ? m_model->pieceOf(card)->name : group),
                   take);
}

void BrickCommands::fold()
{
    const auto foldAs = [this](const std::string& group, bool folded) {
        m_model->document().change(tr("Fold Bricks"),
                                   [&](auto& graph) { logic::setGroup(graph, selectedBricks(), group, folded); });
        m_canvas->select({BrickCards::idOfGroup(group)});
    };
    if (const std::string group = selectedGroup(); !group.empty())
        return foldAs(group, !m_model->cards().pieces.contains(BrickCards::idOfGroup(group)));
    new TextPrompt(m_canvas, besideSelection(), tr("The group's name"), {}, [foldAs](const QString& name) -> Result<> {
        if (name.isEmpty())
            return Error{{}, "a group needs a name"};
        foldAs(name.toStdString(), true);
        return {};
    });
}

void BrickCommands::saveAsSet()
{
    new TextPrompt(m_canvas, besideSelection(), tr("The set's name, for a file in the folder logic"),
                   toQt(selectedGroup()), [this](const QString& name) { return saveAsSet(name.toStdString()); });
}

/// The set takes the place of the bricks. Its parameters leave the text too, or they would override the set's.
Result<> BrickCommands::saveAsSet(const std::string& name)
{
    if (name.empty())
        return Error{{}, "a set needs a name"};
    BrickDocument& bricks = m_model->document();
    const Document& document = bricks.workspace().document();
    logic::PieceSet chosen = m_model->piecesOf(m_canvas->board().selection);
    logic::BrickGraph set = logic::excerptOf(bricks.graph(), logic::withWholeRules(bricks.graph(), chosen));
    for (logic::Passage& passage : set.passages) {
        passage.folded = false;
        if (set.pieces[passage.piece].kind == logic::PieceKind::Property)
            chosen.insert(passage.piece);
    }
    const std::string path = freePath(document.files(), "logic", name, ".logic");
    if (const Result<> written = writeIntoProject(document.files(), path, logic::writeBricks(set)); !written)
        return Error{{}, written.error().text()};
    const auto removeChosen = [&chosen](logic::BrickGraph& graph) {
        logic::removeWholeRules(graph, chosen);
        return Result<>();
    };
    return bricks.edit(tr("Save as a Logic Set"), removeChosen, {bricks.source().addSet(document, path)});
}

} // namespace kiln
