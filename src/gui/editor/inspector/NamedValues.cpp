#include "gui/editor/inspector/NamedValues.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/RenameProperty.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/inspector/outline/Outline.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace kiln {
namespace {

struct Kind {
    QString name;
    Value zero;
};

std::vector<Kind> kindsIn(Name group)
{
    std::vector<Kind> kinds{
        {FieldRow::tr("Number"), 0.0}, {FieldRow::tr("Integer"), 0}, {FieldRow::tr("On/Off"), false}};
    if (group == uniformsGroup) {
        kinds.insert(kinds.end(), {{FieldRow::tr("Vector 2"), glm::vec2(0)},
                                   {FieldRow::tr("Vector 3"), glm::vec3(0)},
                                   {FieldRow::tr("Vector 4"), glm::vec4(0)},
                                   {FieldRow::tr("Image"), ""}});
    } else {
        kinds.push_back({FieldRow::tr("Text"), ""});
    }
    return kinds;
}

/// Keeps what can be kept of a value in the type of `zero`.
Value converted(const Value& value, const Value& zero, Name group)
{
    if (value.type() == zero.type())
        return value;
    const auto* text = value.getIf<std::string>();
    const double number = text ? parseNumber(*text).value_or(0) : value.number().value_or(value == Value(true));
    constexpr double largest = std::numeric_limits<int>::max();
    switch (zero.type()) {
    case Value::Type::Bool: return number != 0;
    case Value::Type::Int: return static_cast<int>(std::lround(std::clamp(number, -largest, largest)));
    case Value::Type::Float: return number;
    case Value::Type::String: return group == uniformsGroup ? zero : value.toml();
    default: return zero;
    }
}

QToolButton* makeRowMenu(const Binding& binding)
{
    QToolButton* button = makeIconButton("more", FieldRow::tr("Change the type, rename or remove"));
    auto* menu = new QMenu(button);
    for (const Kind& kind : kindsIn(binding.key.group)) {
        QAction* action = menu->addAction(kind.name, button, [binding, zero = kind.zero] {
            binding.change([&](const Value& present) { return converted(present, zero, binding.key.group); });
        });
        if (kind.zero.type() == binding.field.type)
            action->setIcon(theme::icon("check"));
    }
    menu->addSeparator();
    if (binding.key.isProperty()) {
        menu->addAction(theme::icon("rename"), FieldRow::tr("Rename…"), button, [binding, button] {
            askToRenameProperty(*binding.workspace, binding.key.field, button->window());
        });
    }
    menu->addAction(theme::icon("delete"), FieldRow::tr("Remove"), button, [binding] { binding.set(std::nullopt); });
    button->setMenu(menu);
    return button;
}

Binding withType(Binding binding, Value::Type type)
{
    const std::vector<Kind> kinds = kindsIn(binding.key.group);
    const auto kind = std::ranges::find(kinds, type, [](const Kind& each) { return each.zero.type(); });
    assert(kind != kinds.end());
    binding.label = toQt(binding.key.field);
    binding.field.type = type;
    binding.field.defaultValue = kind->zero;
    if (binding.key.group == uniformsGroup) {
        binding.field.asset = AssetKind::Image;
        // A shader does not say which of its vectors are colours, so the name decides.
        if (binding.label.contains(QRegularExpression("colou?r|tint", QRegularExpression::CaseInsensitiveOption)))
            binding.field.hint = FieldHint::Color;
    }
    return binding;
}

} // namespace

FieldRow* makeNamedValueRow(Binding binding, Value::Type type)
{
    binding = withType(std::move(binding), type);
    return new FieldRow(FieldEditor::create(binding), makeRowMenu(binding));
}

FieldRow* makeUnusedValueRow(Binding binding, Value::Type type, const QString& why)
{
    binding = withType(std::move(binding), type);
    QToolButton* remove = makeIconButton("close", FieldRow::tr("Remove"));
    remove->setObjectName("remove");
    QObject::connect(remove, &QToolButton::clicked, remove, [binding] { binding.set(std::nullopt); });
    auto* row = new FieldRow(FieldEditor::create(binding), remove);
    row->warn(why);
    row->setObjectName("unused " + row->objectName());
    return row;
}

QWidget* makeNamedValueAdder(const Binding& binding)
{
    const bool uniforms = binding.key.group == uniformsGroup;
    auto* name = new QLineEdit;
    name->setPlaceholderText(uniforms ? FieldRow::tr("New element, as in a[0]") : FieldRow::tr("New property"));
    auto* type = new ChoiceBox;
    type->setFixedWidth(96);
    for (const Kind& kind : kindsIn(binding.key.group))
        type->addItem(kind.name);
    QToolButton* button = makeIconButton("add", FieldRow::tr("Add"));
    button->setIconSize({14, 14});
    button->setFixedSize(20, 24);

    const auto add = [binding, name, type] {
        Binding added = binding;
        added.label = name->text().trimmed();
        added.key.field = added.label.toStdString();
        const bool refused = added.label.isEmpty() || added.source->value(added.key);
        setInvalid(*name, refused);
        if (refused)
            name->setFocus();
        else
            added.set(kindsIn(added.key.group)[type->currentIndex()].zero);
    };
    QObject::connect(name, &QLineEdit::returnPressed, name, add);
    QObject::connect(button, &QToolButton::clicked, name, add);
    QObject::connect(name, &QLineEdit::textEdited, name, [name] { setInvalid(*name, false); });

    auto* row = new QWidget;
    row->setObjectName("add " + toQt(binding.key.group));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(name, 1);
    layout->addWidget(type);
    layout->addWidget(button);
    return row;
}

} // namespace kiln
