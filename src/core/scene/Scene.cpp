#include "core/scene/Scene.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/components/Uniforms.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

Error noSuchObject(const Scene& scene, ObjectId id)
{
    return {{scene.file}, concat("there is no object with the id '", id, "'")};
}

} // namespace

const Value* SceneObject::find(FieldKey key) const
{
    const Value* own = record.find(key);
    return own || !inherited ? own : inherited->find(key);
}

Record SceneObject::merged() const
{
    Record all = record;
    for (const Record::Entry& entry : inherited ? inherited->entries() : std::span<const Record::Entry>()) {
        if (!record.find(entry.key))
            all.add(entry);
    }
    return all;
}

std::optional<Value> SceneObject::valueOf(FieldKey key) const
{
    if (const Value* value = find(key); value && value->type() != Value::Type::Raw)
        return *value;
    const FieldInfo* field = ComponentRegistry::instance().find(key).field;
    return field ? std::optional(field->defaultValue) : std::nullopt;
}

std::string SceneObject::label() const
{
    const std::string name = valueOf(ObjectKey::name)->get<std::string>();
    return name.empty() ? id.text() : name;
}

Result<Value> coerceObjectValue(FieldKey key, const Value& value)
{
    if (key == FieldKey())
        return Error{{}, "a key cannot be empty"};
    if (key.isComponent())
        return Value(true);
    if (key.isUniform())
        return Uniforms::check(key.field, value);
    if (key.isProperty()) {
        if (value.type() > Value::Type::String || !std::isfinite(value.number().value_or(0)))
            return Error{{}, concat(key.text(), " needs true, false, a number or text, not ", value.toml())};
        return value;
    }
    const FieldInfo* field = ComponentRegistry::instance().find(key).field;
    Result<Value> coerced = field ? field->coerce(value) : value;
    return coerced ? std::move(coerced) : Error{{}, concat(key.text(), ' ', coerced.error().message)};
}

Result<Value> checkObjectValue(FieldKey key, const Value& value)
{
    return value.type() == Value::Type::Raw ? value : coerceObjectValue(key, value);
}

const SceneObject* Scene::find(ObjectId id) const
{
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? nullptr : &found->second;
}

const std::vector<ObjectId>& Scene::children(ObjectId parent) const
{
    static const std::vector<ObjectId> none;
    const auto found = m_children.find(parent);
    return found == m_children.end() ? none : found->second;
}

std::vector<ObjectId> Scene::subtree(ObjectId root) const
{
    std::vector<ObjectId> ids;
    for (std::vector<ObjectId> pending{root}; !pending.empty();) {
        const ObjectId id = pending.back();
        pending.pop_back();
        if (find(id))
            ids.push_back(id);
        pending.insert(pending.end(), children(id).rbegin(), children(id).rend());
    }
    return ids;
}

ObjectId Scene::nextSibling(ObjectId id) const
{
    const SceneObject* object = find(id);
    if (!object)
        return {};
    const std::vector<ObjectId>& siblings = children(object->parent);
    const auto next = std::ranges::find(siblings, id) + 1;
    return next == siblings.end() ? ObjectId() : *next;
}

bool Scene::isWithin(ObjectId id, ObjectId root) const
{
    for (const SceneObject* each = find(id); each; each = find(each->parent)) {
        if (each->id == root)
            return true;
    }
    return false;
}

Location Scene::locate(ObjectId id, FieldKey key) const
{
    const SceneObject* object = find(id);
    if (!object)
        return {file};
    const int line = object->record.lineOf(key);
    return {file, line > 0 ? line : object->line};
}

Result<> Scene::checkPlace(ObjectId parent, ObjectId before) const
{
    if (!parent.empty() && !find(parent))
        return noSuchObject(*this, parent);
    if (!before.empty() && (!find(before) || find(before)->parent != parent))
        return Error{{file}, concat("'", before, "' is not among the object's siblings")};
    return {};
}

Result<> Scene::checkContent(const SceneObject& object) const
{
    if (object.id.empty() || find(object.id))
        return Error{{file}, concat("the id '", object.id, "' is empty or in use")};
    for (const Record::Entry& entry : object.record.entries()) {
        if (const Result<Value> value = checkObjectValue(entry.key, entry.value); !value)
            return Error{{file}, value.error().message};
    }
    return {};
}

Result<> Scene::checkExists(ObjectId id) const
{
    return find(id) ? Result<>() : noSuchObject(*this, id);
}

Result<> Scene::checkMove(ObjectId id, ObjectId parent, ObjectId before) const
{
    if (!find(id))
        return noSuchObject(*this, id);
    if (isWithin(parent, id))
        return Error{locate(id, {}),
                     concat("'", find(id)->label(), "' cannot go inside itself: that is a parent cycle")};
    return checkPlace(parent, before);
}

Result<Value> Scene::checkValue(ObjectId id, FieldKey key, const Value& value) const
{
    Result<Value> checked = checkObjectValue(key, value);
    return checked ? std::move(checked) : Error{locate(id, key), checked.error().message};
}

Result<> Scene::insert(SceneObject object, ObjectId before)
{
    if (Result<> place = checkPlace(object.parent, before); !place)
        return place;
    if (Result<> content = checkContent(object); !content)
        return content;
    for (const Record::Entry& entry : object.record.entries())
        object.record.exchange(entry.key, *checkObjectValue(entry.key, entry.value));
    const ObjectId id = object.id;
    const ObjectId parent = object.parent;
    m_objects.emplace(id, std::move(object));
    link(id, parent, before);
    return {};
}

Result<std::vector<SceneObject>> Scene::remove(ObjectId id)
{
    if (!find(id))
        return noSuchObject(*this, id);
    std::erase(m_children[find(id)->parent], id);
    std::vector<SceneObject> removed;
    for (const ObjectId each : subtree(id)) {
        removed.push_back(std::move(m_objects.extract(each).mapped()));
        m_children.erase(each);
    }
    return removed;
}

Result<> Scene::move(ObjectId id, ObjectId parent, ObjectId before)
{
    if (Result<> allowed = checkMove(id, parent, before); !allowed || before == id)
        return allowed;
    std::erase(m_children[find(id)->parent], id);
    link(id, parent, before);
    return {};
}

Result<std::optional<Value>> Scene::exchange(ObjectId id, FieldKey key, std::optional<Value> value)
{
    if (!find(id))
        return noSuchObject(*this, id);
    if (value) {
        Result<Value> checked = checkValue(id, key, *value);
        if (!checked)
            return checked.error();
        value = std::move(*checked);
    }
    return m_objects.at(id).record.exchange(key, std::move(value));
}

void Scene::link(ObjectId id, ObjectId parent, ObjectId before)
{
    std::vector<ObjectId>& siblings = m_children[parent];
    siblings.insert(before.empty() ? siblings.end() : std::ranges::find(siblings, before), id);
    m_objects.at(id).parent = parent;
}

} // namespace kiln
