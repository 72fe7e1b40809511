#include "script/calls/FrozenCall.h"

#include "core/base/Text.h"
#include "core/components/Transform.h"
#include "script/calls/Handles.h"
#include "script/calls/LiveCall.h"

#include <algorithm>

namespace kiln::script {
namespace {

Transform transformOf(const FrozenObject& object)
{
    const auto part = [&object](const char* field, float usual) {
        const Value* value = object.values.find({"Transform", field});
        return value ? value->get<glm::vec3>() : glm::vec3(usual);
    };
    Transform transform{.position = part("position", 0), .scale = part("scale", 1)};
    transform.setEuler(part("rotation", 0));
    return transform;
}

Error needsTheGame(std::string_view what)
{
    return {{}, concat(what, " needs the running game, so a threaded function cannot use it")};
}

} // namespace

FrozenCall::FrozenCall(std::shared_ptr<const Snapshot> snapshot, KilnObject owner, Readings readings,
                       StringList actuators)
    : m_snapshot(std::move(snapshot))
    , m_owner(owner)
    , m_readings(std::move(readings))
    , m_actuators(std::move(actuators))
{}

void FrozenCall::replayIn(LiveCall& call) const
{
    for (const auto& [operation, arguments] : m_changes) {
        // The function cannot know what has ended since its snapshot.
        const Result<Datum> done = call.invoke(operation, arguments);
        if (!done && done.error().message != ended().message)
            call.report({}, 0, done.error().text());
    }
}

const FrozenObject* FrozenCall::find(KilnObject handle) const
{
    if (m_isAbandoned)
        return nullptr;
    if (const auto written = m_written.find(handle); written != m_written.end())
        return &written->second;
    if (handle == Handles::game)
        return &m_snapshot->game;
    const Slot slot = Handles::slotOf(handle);
    const FrozenObject* object = slot < m_snapshot->bySlot.size() ? m_snapshot->bySlot[slot].get() : nullptr;
    return object && object->handle == handle ? object : nullptr;
}

const FrozenObject* FrozenCall::parentOf(const FrozenObject& object) const
{
    return object.parent == noSlot ? nullptr : find(m_snapshot->bySlot[object.parent]->handle);
}

glm::mat4 FrozenCall::worldMatrix(const FrozenObject* object) const
{
    return object ? worldMatrix(parentOf(*object)) * transformOf(*object).matrix() : glm::mat4(1.0f);
}

glm::quat FrozenCall::worldRotation(const FrozenObject* object) const
{
    return object ? worldRotation(parentOf(*object)) * transformOf(*object).rotation : Transform().rotation;
}

Result<Datum> FrozenCall::get(KilnObject object, const ValueKey& key)
{
    const FrozenObject* found = find(object);
    if (!found)
        return ended();
    switch (key.kind) {
    case ValueKey::Kind::Position: return Datum(Value(glm::vec3(worldMatrix(found)[3])));
    case ValueKey::Kind::Rotation: return Datum(Value(Transform{.rotation = worldRotation(found)}.euler()));
    case ValueKey::Kind::Component: return Datum(Value(has(object, key)));
    case ValueKey::Kind::Attribute:
        if (key.text != "parent")
            return needsTheGame(key.text);
        return parentOf(*found) ? Datum(Handle{parentOf(*found)->handle}) : Datum();
    default: break;
    }
    if (const Value* value = found->values.find(key.key))
        return Datum(*value);
    if (const FieldInfo* field = ComponentRegistry::instance().find(key.key).field; field && has(object, key))
        return Datum(field->defaultValue);
    const Value* name = found->values.find(ObjectKey::name);
    const std::string label = name && *name != Value("") ? name->get<std::string>() : found->id.text();
    return lacks(object == Handles::game ? "the game" : concat("'", label, "'"), key, propertyNames(object));
}

Result<> FrozenCall::set(KilnObject object, const ValueKey& key, const Datum& datum)
{
    const FrozenObject* found = find(object);
    const Result<std::optional<Value>> value = found ? key.accept(datum) : ended();
    if (!value)
        return value.error();
    Record& values = m_written.try_emplace(object, *found).first->second.values;
    if (key.kind == ValueKey::Kind::Position) {
        const glm::vec4 place((*value)->get<glm::vec3>(), 1.0f);
        values.exchange(ObjectKey::position, glm::vec3(glm::inverse(worldMatrix(parentOf(*found))) * place));
    } else if (key.kind == ValueKey::Kind::Rotation) {
        const glm::quat turn(glm::radians((*value)->get<glm::vec3>()));
        values.exchange(ObjectKey::rotation,
                        Transform{.rotation = glm::inverse(worldRotation(parentOf(*found))) * turn}.euler());
    } else if (key.kind == ValueKey::Kind::Component && !*value) {
        for (const FieldInfo& field : key.component->type->fields)
            values.exchange(key.component->keyOf(field), std::nullopt);
        values.exchange(key.key, std::nullopt);
    } else {
        values.exchange(key.key, *value);
    }
    m_changes.emplace_back("set", Datum::List{Handle{object}, Value(key.text), datum});
    return {};
}

StringList FrozenCall::sensorNames() const
{
    StringList names;
    for (const auto& [name, reading] : m_readings)
        names.push_back(name);
    return names;
}

bool FrozenCall::has(KilnObject object, const ValueKey& key)
{
    const FrozenObject* found = find(object);
    if (key.component)
        return found
               && (key.component->type->required || found->values.hasGroup(key.component->type->name)
                   || found->values.find(key.key));
    return found && (key.kind != ValueKey::Kind::Stored || found->values.find(key.key));
}

std::string FrozenCall::idOf(KilnObject object)
{
    const FrozenObject* found = find(object); // The call may have been abandoned since it was found alive.
    return found ? found->id.text() : std::string();
}

StringList FrozenCall::propertyNames(KilnObject object)
{
    const FrozenObject* found = find(object);
    StringList names;
    for (const Record::Entry& entry : found ? found->values.entries() : std::span<const Record::Entry>()) {
        if (entry.key.isProperty())
            names.push_back(entry.key.field.text());
    }
    return names;
}

Datum::List FrozenCall::children(KilnObject object)
{
    Datum::List found;
    for (const auto& each : m_snapshot->bySlot) {
        if (each && object != Handles::game && each->parent == Handles::slotOf(object))
            found.emplace_back(Handle{each->handle});
    }
    return found;
}

Datum::List FrozenCall::objects(Among among, const std::string& text)
{
    const FieldKey key = FieldKey::bare(among == Among::Named ? "name" : "tags");
    std::vector<const FrozenObject*> matches;
    for (const auto& each : m_snapshot->bySlot) {
        const Value* value = each && among != Among::All ? each->values.find(key) : nullptr;
        const auto* tags = value ? value->getIf<StringList>() : nullptr;
        if (among == Among::All ? each != nullptr
            : tags              ? std::ranges::count(*tags, text) > 0
                                : value && *value == Value(text))
            matches.push_back(each.get());
    }
    // As in logic, a name means first an object in the smallest branch around the owner.
    const auto isWithin = [this](const FrozenObject* object, const FrozenObject* root) {
        while (object && object->handle != root->handle)
            object = parentOf(*object);
        return object != nullptr;
    };
    for (const FrozenObject* root = among == Among::Named ? find(m_owner) : nullptr; root; root = parentOf(*root)) {
        if (const auto near = std::ranges::find_if(matches, [&](const auto* each) { return isWithin(each, root); });
            near != matches.end())
            return {Handle{(*near)->handle}};
    }
    Datum::List found;
    for (const FrozenObject* each : matches)
        found.emplace_back(Handle{each->handle});
    return found;
}

Result<> FrozenCall::perform(std::string_view operation, Arguments arguments)
{
    m_changes.emplace_back(operation, Datum::List(arguments.begin(), arguments.end()));
    return {};
}

Result<Datum> FrozenCall::ask(std::string_view operation, Arguments arguments)
{
    return needsTheGame(operation == "call"        ? *arguments[0].text() + "()"
                        : operation == "materials" ? "asking about materials"
                                                   : "bge");
}

} // namespace kiln::script
