#include "gui/editor/bricks/cards/FieldRows.h"

#include "gui/editor/DisplayName.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/bricks/cards/Suggestions.h"
#include "logic/model/PieceFields.h"
#include "logic/syntax/Printer.h"

namespace kiln {
namespace {

/// Longer text than this has a line of its own, below its label.
constexpr int charactersBesideLabel = 10;

/// Empty if no control for the field's type can show what the text gives.
std::optional<Value> plainValueFor(const logic::Piece& piece, const FieldInfo& field)
{
    if (field.hint == FieldHint::Expression || field.hint == FieldHint::Object || field.type == Value::Type::Strings)
        return std::nullopt;
    const logic::Term* argument = logic::findArgument(piece, field.name.text());
    if (!argument)
        return field.defaultValue;
    const std::optional<Value> value = logic::plainValueOf(*argument);
    const Result<Value> fitted = value ? field.coerce(*value) : Error{};
    return fitted ? std::optional(*fitted) : std::nullopt;
}

CanvasField textField(const std::string& text)
{
    return {{.type = Value::Type::String}, text};
}

void addFieldRows(std::vector<CanvasRow>& rows, const logic::Piece& piece, const FieldInfo& field)
{
    const std::string& name = field.name.text();
    const std::optional<Value> value = plainValueFor(piece, field);
    const std::string* words = value ? value->getIf<std::string>() : nullptr;
    const QString text = toQt(words ? *words : value ? std::string() : expressionOf(piece, name));
    CanvasRow row{toQt(name), name == "test" ? QString() : displayName(field.name), plainDescription(field.doc)};
    if (hasSuggestions(piece, field) && (value || field.hint == FieldHint::Object))
        row.button = {text.isEmpty() ? QObject::tr("Choose…") : text};
    else
        row.field = value ? CanvasField(field, *value) : textField(text.toStdString());
    if (row.field && row.field->control == CanvasField::Control::Text && text.isEmpty())
        row.field->placeholder = value ? QObject::tr("Text") : QObject::tr("Expression");
    if (text.size() > charactersBesideLabel) {
        row.toolTip = text + "\n\n" + row.toolTip;
        if (!row.label.isEmpty())
            rows.push_back({row.key + ':', std::exchange(row.label, {}), row.toolTip});
    }
    rows.push_back(std::move(row));
}

CanvasRow propertyRowOf(const logic::Piece& property)
{
    const std::optional<Value> value = logic::plainValueOf(property.term);
    CanvasRow row{propertyValueRow, QObject::tr("Starts at"), QObject::tr("The value until something changes it.")};
    row.field = showsExpression(property, propertyValueRow) ? textField(logic::print(property.term))
                                                            : CanvasField({.type = value->type()}, *value);
    return row;
}

} // namespace

std::vector<CanvasRow> fieldRowsOf(const logic::Piece& piece)
{
    if (piece.kind == logic::PieceKind::Property)
        return {propertyRowOf(piece)};
    std::vector<CanvasRow> rows;
    const TypeInfo* type = logic::descriptionOf(piece);
    const auto isGiven = [&piece](const FieldInfo& field) { return logic::findArgument(piece, field.name.text()); };
    const bool showsFirst = type && !type->fields.empty() && std::ranges::none_of(type->fields, isGiven);
    bool hasMore = false;
    for (const FieldInfo* field : logic::fieldsOf(piece)) {
        if (isGiven(*field) || (showsFirst && field == &type->fields.front()))
            addFieldRows(rows, piece, *field);
        else
            hasMore = true;
    }
    // What the brick does not know is shown too, so that it can be taken out.
    for (const logic::Term& part : piece.isTest() ? std::span<const logic::Term>() : piece.term.parts) {
        if (!part.label.empty() && !logic::findFieldOf(piece, part.label))
            addFieldRows(rows, piece, {.name = part.label, .hint = FieldHint::Expression});
    }
    if (hasMore) {
        rows.push_back({.key = moreFieldsRow,
                        .toolTip = QObject::tr("The fields that are at their defaults."),
                        .button = CanvasButton{QObject::tr("More…")}});
    }
    return rows;
}

bool showsExpression(const logic::Piece& piece, const std::string& row)
{
    if (row == propertyValueRow) {
        const std::optional<Value> value = logic::plainValueOf(piece.term);
        return !value || value->type() > Value::Type::String;
    }
    const FieldInfo* field = logic::findFieldOf(piece, row);
    return !field || !plainValueFor(piece, *field);
}

std::string expressionOf(const logic::Piece& piece, const std::string& row)
{
    if (row == propertyValueRow || row == formulaRow)
        return logic::print(piece.term);
    if (const logic::Term* argument = logic::findArgument(piece, row))
        return logic::print(*argument);
    const FieldInfo* field = logic::findFieldOf(piece, row);
    if (!field || field->hint == FieldHint::Expression || field->hint == FieldHint::Object)
        return {};
    return logic::print(logic::termFor(field->defaultValue));
}

} // namespace kiln
