#include "gui/editor/inspector/material/UniformRows.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/components/Material.h"
#include "core/glsl/CustomShader.h"
#include "core/glsl/GlslText.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/inspector/FieldRow.h"
#include "gui/editor/inspector/NamedValues.h"
#include "gui/editor/inspector/editors/ChoiceEditors.h"
#include "gui/editor/inspector/editors/TextEditors.h"
#include "gui/editor/inspector/material/ShaderUse.h"
#include "gui/editor/inspector/material/UniformSources.h"
#include "gui/editor/widgets/Section.h"

#include <QIcon>

namespace kiln {
namespace {

using SharedSource = std::shared_ptr<const ValueSource>;
using RowList = std::vector<QWidget*>;

std::vector<GlslVariable> declaredUniforms(const Outline::Shaders& shaders)
{
    std::vector<GlslVariable> all;
    for (const auto& shader : shaders) {
        for (const ShaderSource* source : shader->sources())
            std::ranges::move(GlslText(source->text).variables("uniform"), std::back_inserter(all));
    }
    return all;
}

/// Whether the name is that of an element or a member of one of the uniforms, as "weights[0]" is.
bool isPartOf(Name name, const std::vector<GlslVariable>& uniforms)
{
    const std::string_view whole = declaredName(name.text());
    return whole != name.text() && std::ranges::count(uniforms, whole, &GlslVariable::name) > 0;
}

Binding bindParameter(Workspace& workspace, SharedSource source, const ShaderParameter& parameter)
{
    FieldInfo field = parameter.field;
    if (parameter.glslType.starts_with('u'))
        field.min = 0;
    if (!parameter.defaultIsKnown)
        field.doc += FieldRow::tr("\nThe shader works out its default, so 0 shows until it is set.").toStdString();
    return {&workspace, std::move(source), FieldKey::uniform(field.name), field, displayName(field.name)};
}

/// Goes under the row of a parameter that has `@property`.
FieldRow* makeFollowsNote(Binding binding, Name property)
{
    binding.label = FieldRow::tr("    follows");
    binding.field.doc = FieldRow::tr("An object that has this property gives the uniform its value.").toStdString();
    auto* row = new FieldRow(makeNoteEditor(binding, FieldRow::tr("the property %1").arg(toQt(property))));
    row->setObjectName("follows " + toQt(binding.key.text()));
    row->removeRevertArrow();
    return row;
}

/// The property decides where there is one, so its row then takes the place of the uniform's.
void addFollowingRows(RowList& rows, FieldRow& uniformRow, const Binding& uniform, SharedSource objects, Name property)
{
    Binding followed = uniform;
    followed.source = std::move(objects);
    followed.key = FieldKey::property(property);
    const auto exists = [followed] { return followed.source->value(followed.key).has_value(); };
    const auto isMissing = [exists] { return !exists(); };
    uniformRow.setCondition(isMissing);

    auto* value = new FieldRow(FieldEditor::create(followed));
    value->setObjectName("followed " + toQt(uniform.key.text()));
    value->removeRevertArrow();
    value->setCondition(exists);
    FieldRow* note = makeFollowsNote(uniform, property);
    note->setCondition(exists);

    followed.label = FieldRow::tr("    follows");
    followed.field.doc = FieldRow::tr("The object lacks the property that this uniform follows.").toStdString();
    auto* add = new FieldRow(
        makeLinkEditor(followed, FieldRow::tr("Add the property %1").arg(toQt(property)), uniform.field.defaultValue));
    add->setObjectName("add followed " + toQt(uniform.key.text()));
    add->removeRevertArrow();
    add->setCondition(isMissing);
    rows.insert(rows.end(), {value, note, add});
}

/// Arrays and structs are no parameters, so their parts are named and typed by hand.
void addPartRows(RowList& rows, Workspace& workspace, const SharedSource& source, const Outline::Named& values,
                 const Outline::Shaders& shaders)
{
    const std::vector<GlslVariable> uniforms = declaredUniforms(shaders);
    for (const auto& [key, type] : values) {
        if (isPartOf(key.field, uniforms))
            rows.push_back(makeNamedValueRow({&workspace, source, key}, type));
    }
    if (std::ranges::any_of(uniforms, [](const GlslVariable& each) { return !each.array.empty(); }))
        rows.push_back(makeNamedValueAdder({&workspace, source, FieldKey::component(uniformsGroup)}));
}

void addSubsection(Section& section, const QString& title, const RowList& rows)
{
    if (rows.empty())
        return;
    auto* subsection = new Section(title, {});
    section.addRow(subsection);
    for (QWidget* row : rows)
        subsection->addRow(row);
}

QString whyUnused(Name name, const Outline::Shaders& shaders)
{
    if (shaders.empty())
        return FieldRow::tr("This has no effect: there is no shader.");
    StringList names;
    for (const auto& shader : shaders) {
        if (const ShaderParameter* parameter = shader->findParameter(name))
            return FieldRow::tr("This has no effect: the shader's uniform is a %1.").arg(toQt(parameter->glslType));
        for (const ShaderParameter& parameter : shader->parameters)
            names.push_back(parameter.field.name.text());
    }
    return FieldRow::tr("This has no effect: the shader has no such uniform%1")
        .arg(toQt(didYouMean(name.text(), names)));
}

} // namespace

void addObjectUniforms(Section& section, Workspace& workspace, PlaySession& play, const Outline& outline,
                       const ComponentType& component)
{
    const std::shared_ptr<const CustomShader> shader = shaderOf(workspace, play, outline.objects.back(), component);
    if (!shader)
        return;
    Outline::Shaders byObject;
    for (const ObjectId id : outline.objects)
        byObject.push_back(shaderOf(workspace, play, id, component));

    RowList rows;
    const Record active = workspace.scene().find(outline.objects.back())->merged();
    for (const ShaderParameter& parameter : parametersToShow(*shader, component, active)) {
        std::vector<ObjectId> users;
        for (std::size_t index = 0; index < byObject.size(); ++index) {
            const ShaderParameter* own =
                byObject[index] ? byObject[index]->findParameter(parameter.field.name) : nullptr;
            if (own && own->glslType == parameter.glslType)
                users.push_back(outline.objects[index]);
        }
        const bool inherits = &component == &componentType<Material>();
        const Binding binding = bindParameter(
            workspace, std::make_shared<ObjectUniformSource>(workspace, play, users, parameter, inherits), parameter);
        auto* row = new FieldRow(FieldEditor::create(binding));
        rows.push_back(row);
        if (!parameter.property.empty())
            addFollowingRows(rows, *row, binding, std::make_shared<ObjectSource>(workspace, play, users),
                             parameter.property);
    }
    addPartRows(rows, workspace, std::make_shared<ObjectSource>(workspace, play, std::vector{outline.objects.back()}),
                outline.otherUniforms, {shader});
    addSubsection(section, FieldRow::tr("Uniforms"), rows);
}

void addFileUniforms(Section& section, Workspace& workspace, const SharedSource& file, const Outline& outline)
{
    RowList rows;
    std::vector<Name> shown;
    for (const auto& shader : outline.materialShaders) {
        for (const ShaderParameter& parameter : shader->parameters) {
            if (std::ranges::count(shown, parameter.field.name) > 0)
                continue;
            shown.push_back(parameter.field.name);
            const Binding binding =
                bindParameter(workspace, std::make_shared<FileUniformSource>(file, parameter), parameter);
            rows.push_back(new FieldRow(FieldEditor::create(binding)));
            if (!parameter.property.empty())
                rows.push_back(makeFollowsNote(binding, parameter.property));
        }
    }
    addPartRows(rows, workspace, file, outline.materialExtras.named, outline.materialShaders);
    addSubsection(section, FieldRow::tr("Uniforms"), rows);
    addSubsection(section, FieldRow::tr("Unused Uniforms"),
                  makeUnusedUniformRows(workspace, file, outline.materialExtras.named, outline.materialShaders));
}

RowList makeUnusedUniformRows(Workspace& workspace, const SharedSource& source, const Outline::Named& values,
                              const Outline::Shaders& shaders)
{
    if (values.empty())
        return {};
    const std::vector<GlslVariable> uniforms = declaredUniforms(shaders);
    RowList rows;
    for (const auto& [key, type] : values) {
        if (!isPartOf(key.field, uniforms))
            rows.push_back(makeUnusedValueRow({&workspace, source, key}, type, whyUnused(key.field, shaders)));
    }
    return rows;
}

} // namespace kiln
