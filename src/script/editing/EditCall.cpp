#include "script/editing/EditCall.h"

#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/components/Material.h"
#include "core/components/Transform.h"
#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"
#include "core/world/WorldSpace.h"
#include "game/scenes/Understudies.h"
#include "script/FunctionName.h"
#include "script/calls/Handles.h"
#include "script/editing/Desk.h"

namespace kiln::script {
namespace {

constexpr KilnObject firstHandle = Handles::game + 1;

Error needsPlay(std::string_view what)
{
    return {{}, concat("'", what, "' needs a running game, and this edits a scene")};
}

} // namespace

ObjectId EditCall::find(KilnObject handle) const
{
    if (handle < firstHandle || handle - firstHandle >= m_places.size())
        return {};
    const auto& [file, id] = m_places[handle - firstHandle];
    const Scene& scene = m_desk->document().scene();
    return file == scene.file && scene.find(id) ? ObjectId(id) : ObjectId();
}

Result<ObjectId> EditCall::findOrNone(const Datum& datum) const
{
    if (std::holds_alternative<std::monostate>(datum))
        return ObjectId();
    if (!std::holds_alternative<Handle>(datum))
        return Error{{}, concat("that needs an object, not ", datum.describe())};
    const ObjectId id = find(static_cast<KilnObject>(std::get<Handle>(datum)));
    return id.empty() ? Result<ObjectId>(ended()) : id;
}

Datum EditCall::datumOf(ObjectId id)
{
    if (id.empty())
        return {};
    const auto [place, isNew] =
        m_handles.try_emplace({m_desk->document().scene().file, id.text()}, firstHandle + m_places.size());
    if (isNew)
        m_places.push_back(place->first);
    return Handle{place->second};
}

Datum::List EditCall::listOf(const std::vector<ObjectId>& ids)
{
    Datum::List list;
    for (const ObjectId id : ids)
        list.push_back(datumOf(id));
    return list;
}

Result<Datum> EditCall::get(KilnObject object, const ValueKey& key)
{
    const Object found = m_desk->world().find(find(object));
    if (!found)
        return object == Handles::game ? needsPlay("game") : ended();
    const SceneObject& written = *m_desk->document().scene().find(found.id());
    switch (key.kind) {
    case ValueKey::Kind::Position: return Datum(Value(worldPosition(found)));
    case ValueKey::Kind::Rotation: return Datum(Value(Transform{.rotation = worldRotation(found)}.euler()));
    case ValueKey::Kind::Component: return Datum(Value(has(object, key)));
    case ValueKey::Kind::Attribute:
        return key.text == "parent" ? Result<Datum>(datumOf(written.parent)) : needsPlay(key.text);
    default: break;
    }
    // The file's own comes first, since an angle does not come back from the World as it was typed.
    if (const Value* own = written.record.find(key.key); own && own->type() != Value::Type::Raw)
        return Datum(*own);
    if (std::optional<Value> value = found.get(key.key))
        return Datum(std::move(*value));
    return lacks(concat("'", written.label(), "'"), key, propertyNames(object));
}

Result<> EditCall::set(KilnObject object, const ValueKey& key, const Datum& datum)
{
    const ObjectId id = find(object);
    if (id.empty())
        return object == Handles::game ? needsPlay("game") : ended();
    const Scene& scene = m_desk->document().scene();
    if (key.text == "parent") {
        const Result<ObjectId> parent = findOrNone(datum);
        const Result<> allowed = parent ? scene.checkMove(id, *parent, {}) : parent.error();
        return allowed ? m_desk->apply(reparentObjects(scene, std::array{id}, *parent)) : allowed;
    }
    const Result<std::optional<Value>> value = key.accept(datum);
    if (!value)
        return value.error();
    if (key.kind == ValueKey::Kind::Component)
        return m_desk->apply(*value ? Edits{addComponent(id, key.key.group)}
                                    : removeComponent(scene, id, key.key.group));
    return m_desk->apply({key.kind == ValueKey::Kind::Stored ? SetField{id, key.key, *value}
                                                             : placing(id, key, (*value)->get<glm::vec3>())});
}

Edit EditCall::placing(ObjectId id, const ValueKey& key, glm::vec3 value)
{
    if (const Object parent = m_desk->world().find(id).parent(); parent && key.kind == ValueKey::Kind::Position)
        value = glm::inverse(parent.world().worldMatrix(parent.slot())) * glm::vec4(value, 1.0f);
    else if (parent)
        value = Transform{.rotation = glm::inverse(worldRotation(parent)) * glm::quat(glm::radians(value))}.euler();
    return SetField{id, {"Transform", key.text}, value};
}

bool EditCall::has(KilnObject object, const ValueKey& key)
{
    return key.isOn(m_desk->world().find(find(object)));
}

StringList EditCall::propertyNames(KilnObject object)
{
    StringList names;
    const Record values = m_desk->world().find(find(object)).snapshot();
    for (const Record::Entry& entry : values.entries()) {
        if (entry.key.isProperty())
            names.push_back(entry.key.field.text());
    }
    return names;
}

Datum::List EditCall::children(KilnObject object)
{
    return listOf(m_desk->document().scene().children(find(object)));
}

Datum::List EditCall::objects(Among among, const std::string& text)
{
    std::vector<ObjectId> ids = m_desk->document().scene().subtree({});
    std::erase_if(ids, [&](ObjectId id) {
        const auto& identity = m_desk->world().find(id).read<Identity>();
        return among == Among::Named ? identity.name != text
                                     : among == Among::Tagged && std::ranges::count(identity.tags, text) == 0;
    });
    return listOf(ids);
}

Result<> EditCall::perform(std::string_view operation, Arguments arguments)
{
    const Document& document = m_desk->document();
    if (operation == "end")
        return m_desk->apply({RemoveObject{*findOrNone(arguments[0])}});
    if (operation == "log")
        m_desk->say(*arguments[0].text());
    else if (operation == "fail")
        m_fault =
            Error{{shownPath(document.files(), *arguments[0].text()), lineIn(arguments[1])}, *arguments[2].text()};
    else
        return needsPlay(operation == "act" ? *arguments[1].text() : operation);
    return {};
}

Result<Datum> EditCall::ask(std::string_view operation, Arguments arguments)
{
    return needsPlay(operation == "call" ? *arguments[0].text() : operation);
}

Result<Datum> EditCall::edit(std::string_view operation, Arguments arguments)
{
    const Scene& scene = m_desk->document().scene();
    if (operation == "selection")
        return Datum(listOf(m_desk->selection()));
    if (operation == "scene")
        return Datum(Value(scene.file));
    if (operation == "scenes")
        return Datum(Value(findSceneFiles(m_desk->document().files())));
    if (operation == "open")
        return nothingAfter(m_desk->open(*arguments[0].text()));
    if (operation == "material")
        return editMaterial(arguments);
    if (operation == "duplicate")
        return add(duplicateObjects(scene, std::array{*findOrNone(arguments[0])}).front());
    if (operation == "create") {
        const Result<ObjectId> parent = findOrNone(arguments[1]);
        if (!parent)
            return parent.error();
        // The name is the script's to choose, and need not be unique.
        return add(AddObjects{{{generateObjectId(), *parent, {{ObjectKey::name, *arguments[0].text()}}}}});
    }
    std::vector<ObjectId> chosen;
    for (const Datum& each : arguments) {
        const Result<ObjectId> id = findOrNone(each);
        if (!id)
            return id.error();
        if (!id->empty())
            chosen.push_back(*id);
    }
    m_desk->select(std::move(chosen));
    return Datum();
}

Result<Datum> EditCall::add(const Edit& edit)
{
    const Result<> added = m_desk->apply({edit});
    return added ? Result<Datum>(datumOf(std::get<AddObjects>(edit).objects.front().id)) : added.error();
}

/// A file and a key, and to write, a value.
Result<Datum> EditCall::editMaterial(Arguments arguments)
{
    const Name file = *arguments[0].text();
    const std::string& text = *arguments[1].text();
    const bool isUniform = text.starts_with("uniforms.");
    const FieldKey key = isUniform ? FieldKey::uniform(text.substr(text.find('.') + 1)) : FieldKey::bare(text);
    const FieldInfo* field = typeOf<Material>().find(text);
    if (!isUniform && !field)
        return Error{{},
                     concat("a material has no field '", text, "'", didYouMean(text, typeOf<Material>().fieldNames()))};
    if (arguments.size() > 2) {
        if (!arguments[2].value() && !std::holds_alternative<std::monostate>(arguments[2]))
            return Error{{}, concat(text, " cannot be ", arguments[2].describe())};
        return nothingAfter(m_desk->apply({SetMaterialField{file, key, arguments[2].value()}}));
    }
    const Result<SettingsFile> material = m_desk->document().material(file);
    if (!material)
        return material.error();
    const Value* value = material->record.find(key);
    return value ? Datum(*value) : field ? Datum(field->defaultValue) : Datum();
}

} // namespace kiln::script
