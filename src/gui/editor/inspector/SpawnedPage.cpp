#include "gui/editor/inspector/SpawnedPage.h"

#include "core/components/ComponentRegistry.h"
#include "core/components/Material.h"
#include "gui/editor/QtText.h"
#include "gui/editor/content/ObjectMaterial.h"
#include "gui/editor/inspector/Binding.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/editors/FieldEditor.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/theme/ObjectIcons.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Section.h"

#include <QBoxLayout>

namespace kiln {
namespace {

class SpawnedSource : public ValueSource {
public:
    SpawnedSource(Workspace& workspace, PlaySession& play, ObjectId object)
        : m_workspace(&workspace)
        , m_play(&play)
        , m_object(object)
    {}

    std::optional<Value> value(FieldKey key) const override
    {
        const Record* running = m_play->runningValues(m_object);
        if (const Value* own = running ? running->find(key) : nullptr)
            return *own;
        const auto [component, field] = ComponentRegistry::instance().find(key);
        if (component != &componentType<Material>() || !field)
            return field ? std::optional(field->defaultValue) : std::nullopt;
        const Material drawn = drawnMaterial(*m_workspace, m_object);
        return field->get(&drawn);
    }

    bool isChanged(FieldKey /*key*/) const override { return false; }
    ObjectId object() const override { return m_object; }

    void apply(const QString& /*label*/, FieldKey key, const Change& change) const override
    {
        if (const std::optional<Value> changed = change(value(key).value_or(Value())))
            m_play->setSpawnedValue(m_object, key, *changed);
    }

    void dragCancelled(FieldKey key, const Value& before) const override
    {
        m_play->setSpawnedValue(m_object, key, before);
    }

private:
    Workspace* m_workspace;
    PlaySession* m_play;
    ObjectId m_object;
};

} // namespace

SpawnedPage::SpawnedPage(Workspace& workspace, PlaySession& play, ObjectId object)
    : m_object(object)
    , m_shape(*play.runningValues(object))
{
    const auto source = std::make_shared<SpawnedSource>(workspace, play, object);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 10);
    layout->setSpacing(4);
    const auto makeRow = [&](FieldKey key, const FieldInfo& field, const QString& label) {
        m_rows << new FieldRow(FieldEditor::create({&workspace, source, key, field, label}));
        m_rows.back()->removeRevertArrow();
        return m_rows.back();
    };

    // First, since they are what a game changes most.
    Section* properties = nullptr;
    for (const auto& [key, value, line] : m_shape.entries()) {
        if (!key.isProperty() && !key.isUniform())
            continue;
        if (!properties)
            layout->addWidget(properties = new Section(tr("Properties"), theme::icon("properties", theme::dimText)));
        properties->addRow(makeRow(key, {.type = value.type(), .defaultValue = value}, toQt(key.field)));
    }
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        const TypeInfo& type = *component.type;
        const auto isThere = [&](const FieldInfo& field) { return m_shape.find(component.keyOf(field)) != nullptr; };
        if (object.empty() || std::ranges::none_of(type.fields, isThere))
            continue;
        auto* section = new Section(displayName(type.name), theme::componentIcon(type.name));
        for (const FieldInfo& field : type.fields)
            section->addRow(makeRow(component.keyOf(field), field, displayName(field.name)));
        layout->addWidget(section);
    }
    layout->addStretch(1);
}

bool SpawnedPage::fits(const Record& values) const
{
    return std::ranges::equal(values.entries(), m_shape.entries(), [](const auto& first, const auto& second) {
        return first.key == second.key && first.value.type() == second.value.type();
    });
}

void SpawnedPage::refresh()
{
    for (FieldRow* row : std::as_const(m_rows))
        row->refresh();
}

} // namespace kiln
