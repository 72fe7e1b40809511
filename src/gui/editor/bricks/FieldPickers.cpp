#include "gui/editor/bricks/FieldPickers.h"

#include "gui/editor/DisplayName.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/bricks/BrickCanvasModel.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/TextPrompt.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/bricks/cards/FieldRows.h"
#include "gui/editor/bricks/cards/Suggestions.h"
#include "gui/editor/canvas/AddList.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "logic/model/PieceFields.h"
#include "logic/model/edit/PieceEdits.h"
#include "logic/model/edit/Wiring.h"
#include "logic/syntax/Lexer.h"

#include <QMenu>

namespace kiln {

FieldPickers::FieldPickers(BrickCanvasModel& model, NodeCanvas& canvas)
    : QObject(&canvas)
    , m_model(&model)
    , m_canvas(&canvas)
{
    connect(&canvas, &NodeCanvas::buttonClicked, this, &FieldPickers::press);
    connect(&canvas, &NodeCanvas::menuAboutToShow, this, &FieldPickers::extendMenu);
    connect(&model, &BrickCanvasModel::typingRefused, this, [this](const CanvasPort& row, const QString& text) {
        // Once the field's own control has closed.
        QTimer::singleShot(0, this, [this, row, text] { askExpression(row, text)->submit(); });
    });
}

void FieldPickers::press(const CanvasPort& row, const QRect& area)
{
    if (const std::string group = BrickCards::groupOf(row.node); !group.empty()) {
        m_model->document().change(tr("Unfold Group"),
                                   [&group](logic::BrickGraph& graph) { logic::setGroup(graph, {}, group, false); });
    } else if (!m_model->pieceOf(row.node)) {
        return;
    } else if (row.row == moreFieldsRow) {
        pickField(row.node, area.bottomLeft());
    } else if (row.row == controllerTypeRow) {
        pickControllerType(row.node, area.bottomLeft());
    } else {
        pickValue(row, area.bottomLeft());
    }
}

void FieldPickers::extendMenu(QMenu* menu, const CanvasPort& row)
{
    const logic::Piece* piece = m_model->pieceOf(row.node);
    const FieldInfo* field = piece ? logic::findFieldOf(*piece, row.row.toStdString()) : nullptr;
    const bool isLive = field && (field->formula || showsExpression(*piece, field->name.text()));
    if (!isLive && row.row != propertyValueRow)
        return;
    menu->addAction(tr("Type an &Expression…"), this, [this, row, text = expressionOf(*piece, row.row.toStdString())] {
        askExpression(row, toQt(text));
    });
    menu->addSeparator();
}

void FieldPickers::pickField(const QString& card, QPoint global)
{
    const logic::Piece& piece = *m_model->pieceOf(card);
    const std::vector<const FieldInfo*> fields = logic::fieldsOf(piece);
    const std::size_t own = logic::descriptionOf(piece)->fields.size();
    std::vector<CanvasChoice> choices;
    for (std::size_t at = 0; at < fields.size(); ++at) {
        if (!logic::findArgument(piece, fields[at]->name.text())) {
            choices.push_back({toQt(fields[at]->name), displayName(fields[at]->name),
                               at < own ? tr("Fields") : tr("Options"), plainDescription(fields[at]->doc),
                               colorOf(piece.kind)});
        }
    }
    offer(std::move(choices), global, [this, card, global](const QString& name) {
        const logic::Piece* now = m_model->pieceOf(card);
        const FieldInfo* field = now ? logic::findFieldOf(*now, name.toStdString()) : nullptr;
        if (!field)
            return;
        if (hasSuggestions(*now, *field))
            pickValue({card, name}, global);
        else if (field->asset != AssetKind::None) // Its row has to be there before a file can be picked in it.
            std::ignore = m_model->setExpression({card, name}, QStringLiteral("\"\""));
        else if (showsExpression(*now, field->name.text()))
            askExpression({card, name}, toQt(expressionOf(*now, field->name.text())));
        else // A switch is wanted for the sake of its other position.
            m_model->setValue({card, name}, field->type == Value::Type::Bool ? Value(field->defaultValue != Value(true))
                                                                             : field->defaultValue);
    });
}

void FieldPickers::pickControllerType(const QString& card, QPoint global)
{
    std::vector<CanvasChoice> choices = choicesOf(logic::PieceKind::Controller);
    if (!m_model->pieceOf(card)->sensors.empty()) {
        choices.push_back({formulaRow, tr("Condition"), choices.front().category,
                           tr("Joins its sensors by their numbers, as in: 1 and not 2"), choices.front().color});
    }
    offer(std::move(choices), global, [this, card](const QString& kind) {
        const std::optional<logic::PieceIndex> index = m_model->indexOf(card);
        if (!index)
            return;
        logic::Piece changed = *m_model->pieceOf(card);
        const std::string type = kind == formulaRow ? "And" : kind.section(':', 1).toStdString();
        if (kind == formulaRow ? !changed.hasFormula() : changed.type() != type)
            logic::setControllerType(changed, type);
        if (kind == formulaRow)
            askExpression({card, kind}, toQt(expressionOf(changed, formulaRow)));
        else
            m_model->document().change(tr("Change Brick"), [&](auto& graph) { graph.pieces[*index] = changed; });
    });
}

void FieldPickers::pickValue(const CanvasPort& row, QPoint global)
{
    const logic::Piece& piece = *m_model->pieceOf(row.node);
    const FieldInfo* field = logic::findFieldOf(piece, row.row.toStdString());
    if (!field)
        return;
    std::vector<CanvasChoice> choices;
    for (const std::string& text : suggestionsFor(piece, *field, m_model->document()))
        choices.push_back({toQt(text), toQt(text), displayName(field->name), {}, colorOf(piece.kind)});
    const bool isText = field->hint != FieldHint::Object;
    AddList* list = offer(std::move(choices), global, [this, row, isText](const QString& text) {
        const QString source = isText ? toQt(logic::quote(text.toStdString())) : text;
        if (!m_model->setExpression(row, source))
            askExpression(row, source)->submit();
    });
    if (field->hint != FieldHint::Key)
        list->offerTyped({}, plainDescription(field->doc));
}

TextPrompt* FieldPickers::askExpression(const CanvasPort& row, const QString& text)
{
    const Card* card = m_canvas->board().find(row.node);
    const QPointF pixel = card ? m_canvas->view().toPixels(card->rect().bottomLeft()) : m_canvas->pointer();
    const QString question = row.row == formulaRow         ? tr("Join the sensors with and, or and not")
                             : row.row == propertyValueRow ? tr("The first value; text goes in double quotes")
                                                           : tr("An expression for %1").arg(row.row);
    return new TextPrompt(m_canvas, m_canvas->mapToGlobal(pixel.toPoint()), question, text,
                          [this, row](const QString& typed) { return m_model->setExpression(row, typed); });
}

AddList* FieldPickers::offer(std::vector<CanvasChoice> choices, QPoint global,
                             const std::function<void(const QString&)>& take)
{
    auto* list = new AddList(std::move(choices), m_canvas);
    connect(list, &AddList::chosen, this, take);
    list->popUpAt(global);
    return list;
}

} // namespace kiln
