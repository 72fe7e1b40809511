#include "script/calls/LiveCall.h"

#include "core/base/Text.h"
#include "core/glsl/CustomShader.h"
#include "core/glsl/MaterialAccess.h"
#include "core/world/WorldSpace.h"
#include "game/scenes/SceneStack.h"
#include "logic/run/Cohort.h"
#include "script/SceneScripts.h"
#include "script/calls/Operands.h"
#include "script/commands/Command.h"

#include <algorithm>

namespace kiln::script {
namespace {

/// For each material: the fields that name its shader's files, its uniforms, and its textures.
Datum describeMaterials(Object object)
{
    Datum::List all;
    MaterialAccess* access = MaterialAccess::of(object.world());
    for (const MaterialInfo& material : access ? access->describe(object) : std::vector<MaterialInfo>()) {
        StringList sources;
        StringList uniforms;
        StringList textures;
        for (const CustomShader::Part& part : CustomShader::parts) {
            if (material.shader && !((*material.shader).*part.source).text.empty())
                sources.emplace_back(part.field);
        }
        for (const auto& [name, value] : material.uniforms.entries) {
            if (material.shader && material.shader->findParameter(name))
                uniforms.push_back(name.text());
        }
        textures.reserve(material.textures.size());
        for (const MaterialInfo::NamedTexture& texture : material.textures)
            textures.push_back(texture.file);
        all.emplace_back(Datum::List{Value(sources), Value(uniforms), Value(textures)});
    }
    return all;
}

} // namespace

LiveCall::LiveCall(SceneScripts& scene, const Tick& tick, const Wiring& wiring, const FunctionName& name)
    : m_scene(&scene)
    , m_tick(&tick)
    , m_wiring(wiring)
    , m_name(&name)
{}

void LiveCall::turnTo(logic::Row row)
{
    const Object owner = m_wiring.cohort->owner(row);
    turnTo(owner, m_scene->handles.of(owner), row);
}

void LiveCall::turnTo(Object owner, KilnObject handle, logic::Row row)
{
    m_row = row;
    m_owner = owner;
    m_handle = handle;
}

void LiveCall::report(const std::string& file, int line, const std::string& message) const
{
    Modules& modules = m_scene->modules();
    if (!modules.isNewFault(concat(file, ':', line, ' ', m_name->text(), ' ', m_owner ? logic::labelOf(m_owner) : "")))
        return;
    const Result<std::string> own = m_name->findFile(modules.files());
    // Java knows a file only by its last part.
    const bool isOwn =
        own
        && (file.empty() || (file.find('/') == std::string::npos && std::filesystem::path(*own).filename() == file));
    modules.diagnostics().error(
        {{isOwn ? *own : shownPath(modules.files(), file), line},
         concat(message, " (in ", m_name->text(), m_owner ? ", for " + logic::labelOf(m_owner) : "", ')')});
}

Object LiveCall::find(KilnObject handle) const
{
    return m_scene->handles.find(handle);
}

Object LiveCall::find(const Datum& datum) const
{
    const auto* handle = std::get_if<Handle>(&datum);
    return handle ? find(static_cast<KilnObject>(*handle)) : Object();
}

Result<Datum> LiveCall::get(KilnObject object, const ValueKey& key)
{
    const Object found = find(object);
    if (!found)
        return ended();
    switch (key.kind) {
    case ValueKey::Kind::Position: return Datum(Value(worldPosition(found)));
    case ValueKey::Kind::Rotation: return Datum(Value(Transform{.rotation = worldRotation(found)}.euler()));
    case ValueKey::Kind::Component: return Datum(Value(has(object, key)));
    case ValueKey::Kind::Attribute:
        if (key.text == "parent")
            return m_scene->handles.datumOf(found.parent());
        return evaluate(*key.attribute, std::array{Datum(Handle{object})}, *m_scene, *m_tick, m_owner);
    default: break;
    }
    if (std::optional<Value> value = key.key.isUniform() ? uniformOf(found, key.key.field) : found.get(key.key))
        return Datum(std::move(*value));
    return lacks(object == Handles::game ? "the game" : logic::labelOf(found), key, propertyNames(object));
}

Result<> LiveCall::set(KilnObject object, const ValueKey& key, const Datum& datum)
{
    const Object found = find(object);
    const Result<std::optional<Value>> value = found ? key.accept(datum) : ended();
    if (!value)
        return value.error();
    if (key.kind == ValueKey::Kind::Position)
        setWorldPosition(found, (*value)->get<glm::vec3>());
    else if (key.kind == ValueKey::Kind::Rotation)
        setWorldRotation(found, glm::quat(glm::radians((*value)->get<glm::vec3>())));
    else
        found.set(key.key, *value);
    return {};
}

Datum LiveCall::sensor(std::size_t index)
{
    return m_wiring.read(index, m_row, m_scene->handles);
}

StringList LiveCall::propertyNames(KilnObject object)
{
    const Object found = find(object);
    StringList names;
    for (const Name name : found.world().propertyNames()) {
        if (found.world().findProperty(name)->has(found.slot()))
            names.push_back(name.text());
    }
    return names;
}

Datum::List LiveCall::children(KilnObject object)
{
    const Object parent = find(object);
    World& world = parent.world();
    Datum::List found;
    for (Slot slot = world.next(parent.slot(), parent.slot()); slot != noSlot; slot = world.next(slot, parent.slot())) {
        if (world.parentOf(slot) == parent.slot())
            found.push_back(m_scene->handles.datumOf(world.at(slot)));
    }
    return found;
}

Datum::List LiveCall::objects(Among among, const std::string& text)
{
    World& world = m_scene->world;
    Datum::List found;
    if (among == Among::All) {
        for (Slot slot = 0; slot < world.slotCount(); ++slot) {
            if (world.isAlive(slot))
                found.push_back(m_scene->handles.datumOf(world.at(slot)));
        }
        return found;
    }
    logic::ObjectIndex& index = m_scene->runtime->objects;
    if (among == Among::Named) {
        if (const Object nearest = index.named(text).nearestTo(m_owner))
            found.push_back(m_scene->handles.datumOf(nearest));
        return found;
    }
    for (const Slot slot : index.tagged(text).members()) {
        if (world.isAlive(slot))
            found.push_back(m_scene->handles.datumOf(world.at(slot)));
    }
    return found;
}

void LiveCall::signal(const std::string& actuator, bool positive) const
{
    const logic::Word bit = logic::RowSet::bitOf(m_row);
    for (logic::ActuatorRun* each : m_wiring.actuators) {
        if (nameOfBrick(each->spec().site) != actuator)
            continue;
        logic::BrickCall call(*m_tick, *m_wiring.cohort, each->spec().site);
        each->receive(call, m_wiring.sensors, m_row / logic::rowsPerWord, positive ? bit : 0, positive ? 0 : bit);
    }
}

Result<> LiveCall::send(Arguments arguments) const
{
    Message message{*arguments[0].text(), *arguments[1].text(), {}, m_owner ? m_owner.id() : ObjectId()};
    if (const Object addressee = find(arguments[2])) {
        message.to = addressee.name();
        message.only = addressee.id();
    } else if (arguments[2].text()) {
        message.to = *arguments[2].text();
    } else if (!std::holds_alternative<std::monostate>(arguments[2])) {
        return std::holds_alternative<Handle>(arguments[2])
                   ? ended()
                   : Error{{}, "a message goes to an object, to a name or to all"};
    }
    m_tick->outbox.push_back(std::move(message));
    return {};
}

Result<> LiveCall::perform(std::string_view operation, Arguments arguments)
{
    if (operation == "act")
        return m_scene->deeds.perform(*m_scene, *m_tick, find(arguments[0]), *arguments[1].text(),
                                      arguments.subspan(2));
    if (operation == "send")
        return send(arguments);
    if (operation == "end")
        m_scene->world.destroyLater(find(arguments[0]));
    else if (operation == "log")
        m_scene->modules().diagnostics().report({Severity::Note, {}, *arguments[0].text()});
    else if (operation == "fail")
        report(*arguments[0].text(), lineIn(arguments[1]), *arguments[2].text());
    else
        signal(*arguments[0].text(), operation == "activate");
    return {};
}

/// The arguments are a SceneSeat's serial, and then an operation with its own.
Result<Datum> LiveCall::invokeInScene(Arguments arguments) const
{
    for (const auto& running : m_scene->world.service<SceneSeat>().stack->all()) {
        World& world = running->stage().world();
        if (arguments[0].value() == Value(static_cast<std::int64_t>(world.service<SceneSeat>().serial)))
            return LiveCall(world.service<SceneScripts>(), *m_tick, {}, *m_name)
                .invoke(*arguments[1].text(), arguments.subspan(2));
    }
    return Error{{}, "that scene has ended"};
}

Result<Datum> LiveCall::ask(std::string_view operation, Arguments arguments)
{
    if (operation == "_command")
        return runCommand(*arguments[0].text(), {*m_scene, *m_tick, m_wiring, m_row, arguments.subspan(1)});
    if (operation == "_in_scene")
        return invokeInScene(arguments);
    if (operation == "materials")
        return describeMaterials(find(arguments[0]));
    const std::string& name = *arguments[0].text();
    const auto function = std::ranges::find(logic::functions(), name, &logic::Function::name);
    if (function == logic::functions().end() || name.starts_with('_'))
        return Error{{}, concat("there is no function '", name, "'")};
    return evaluate(*function, arguments.subspan(1), *m_scene, *m_tick, m_owner);
}

} // namespace kiln::script
