#include "gui/editor/inspector/editors/NumberEditors.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/fields/ColorPicker.h"
#include "gui/editor/widgets/fields/ColorSwatch.h"
#include "gui/editor/widgets/fields/DirectionDial.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "gui/editor/widgets/fields/NumberParts.h"

#include <QBoxLayout>

namespace kiln {
namespace {

class NumberEditor : public FieldEditor {
public:
    explicit NumberEditor(const Binding& bound) : FieldEditor(bound)
    {
        const int count = static_cast<int>(partsOf(bound.field.defaultValue).size());
        for (int part = 0; part < count; ++part) {
            NumberField::Format format = formatOf(bound.field, bound.field.type);
            format.parts = count;
            if (count > 1) {
                format.letter = QChar("XYZW"[part]);
                format.letterColor = part < 3 ? theme::axis(part) : theme::dimText;
            }
            NumberField* field = m_fields.emplace_back(new NumberField(format));
            field->setAccessibleName((bound.label + ' ' + format.letter).trimmed());
            trackDrags(field);
            connect(field, &NumberField::edited, this, [this, part](double number) {
                binding().change([&](const Value& present) { return withPart(present, part, number); });
            });
            connect(field, &NumberField::allEdited, this, &NumberEditor::setParts);
            box().addWidget(field, 1);
        }
    }

    void display(const Value& value) override
    {
        const std::vector<double> parts = partsOf(value);
        for (std::size_t part = 0; part < m_fields.size(); ++part)
            m_fields[part]->setValue(parts[part]);
    }

private:
    void setParts(const std::vector<double>& numbers) const
    {
        Value value = binding().value();
        for (int part = 0; part < std::ssize(numbers); ++part)
            value = withPart(value, part, numbers[part]);
        binding().set(value);
    }

    std::vector<NumberField*> m_fields;
};

class ColorEditor : public FieldEditor {
public:
    explicit ColorEditor(const Binding& bound) : FieldEditor(bound), m_swatch(new ColorSwatch)
    {
        m_swatch->setAccessibleName(bound.label);
        box().addWidget(m_swatch);
        connect(m_swatch, &QAbstractButton::clicked, this, &ColorEditor::popUp);
    }

    void display(const Value& value) override
    {
        m_swatch->setColor(hasAlpha() ? value.get<glm::vec4>() : glm::vec4(value.get<glm::vec3>(), 1.0f));
        if (m_picker)
            m_picker->setColor(m_swatch->color());
    }

private:
    bool hasAlpha() const { return binding().field.type == Value::Type::Vec4; }

    void popUp()
    {
        if (!m_picker) {
            m_picker = new ColorPicker(hasAlpha(), this);
            trackDrags(m_picker);
            connect(m_picker, &ColorPicker::edited, this,
                    [this](glm::vec4 color) { binding().set(hasAlpha() ? Value(color) : Value(glm::vec3(color))); });
        }
        m_picker->setColor(m_swatch->color());
        m_picker->popUpBelow(*m_swatch);
    }

    ColorSwatch* m_swatch;
    ColorPicker* m_picker = nullptr;
};

class DirectionEditor : public FieldEditor {
public:
    explicit DirectionEditor(const Binding& bound) : FieldEditor(bound), m_dial(new DirectionDial)
    {
        box().addWidget(m_dial, 0, Qt::AlignLeft);
        trackDrags(m_dial);
        connect(m_dial, &DirectionDial::turned, this, [this](glm::vec3 degrees) { binding().set(degrees); });
    }

    void display(const Value& value) override { m_dial->setRotation(value.get<glm::vec3>()); }

private:
    DirectionDial* m_dial;
};

} // namespace

FieldEditor* makeNumberEditor(const Binding& binding)
{
    return new NumberEditor(binding);
}

FieldEditor* makeColorEditor(const Binding& binding)
{
    return new ColorEditor(binding);
}

FieldEditor* makeDirectionEditor(const Binding& binding)
{
    return new DirectionEditor(binding);
}

} // namespace kiln
