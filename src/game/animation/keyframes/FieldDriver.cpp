#include "game/animation/keyframes/FieldDriver.h"

#include "core/base/Text.h"
#include "core/glsl/MaterialAccess.h"
#include "core/scene/Scene.h"
#include "game/animation/Animators.h"
#include "game/animation/keyframes/ClipStore.h"

namespace kiln::keyframes {
namespace {

// A saved game has these before a field's own group, as in rest_Light.range.
constexpr std::string_view restPrefix = "rest_";
constexpr std::string_view writtenPrefix = "keyed_";

FieldKey prefixed(std::string_view prefix, FieldKey key)
{
    return {concat(prefix, key.group), key.field};
}

Value presentValue(const Object& object, const Channel& channel)
{
    const FieldKey key = channel.path().key;
    const FieldInfo* field = channel.path().place.field;
    const std::optional<Value> value = key.isUniform() ? uniformOf(object, key.field) : object.get(key);
    return value.value_or(field ? field->defaultValue : channel.at(0.0).value());
}

Sample onTopOf(const Sample& beneath, const Channel& channel, const animation::Track& track)
{
    Sample sample = channel.at(track.playhead.time());
    if (track.blend == Pose::Blend::Add && !sample.whole)
        sample.numbers += beneath.numbers - channel.at(0.0).numbers;
    return Sample::mix(beneath, sample, track.weight);
}

} // namespace

FieldDriver::FieldDriver(World& world)
    : m_world(world)
    , m_animators(world.service<animation::Animators>())
    , m_store(world.service<ClipStore>())
{}

void FieldDriver::update()
{
    followEdits();
    m_animators.changes().drain(m_reader, [this](Slot slot) { drive(slot); });
}

void FieldDriver::followEdits()
{
    if (std::exchange(m_revision, m_store.revision()) == m_store.revision())
        return;
    for (const Slot slot : m_driven.owners())
        drive(slot);
}

void FieldDriver::drive(Slot slot)
{
    const animation::Layers* layers = m_animators.layersOf(slot);
    const Object object = m_world.at(slot);
    if (!layers)
        return;
    const auto addFieldsOf = [&](const LoadedClip& clip) {
        std::vector<Field>& fields = fieldsOf(object);
        for (const Channel& channel : clip.channels) {
            if (std::ranges::none_of(fields, [&](const Field& each) { return each.path.key == channel.path().key; }))
                fields.push_back(makeField(channel.path(), presentValue(object, channel)));
        }
    };
    for (const auto& [layer, stack] : layers->all()) {
        for (const std::shared_ptr<animation::Track>& track : stack) {
            if (const LoadedClip* clip = m_store.find(track->clip))
                addFieldsOf(*clip);
        }
    }
    if (!m_driven.has(slot))
        return;

    std::vector<Field>& fields = fieldsOf(object);
    for (auto field = fields.begin(); field != fields.end();) {
        if (const Mix mix = mixOf(*layers, *field); mix.hasKeys)
            write(object, *field++, mix);
        else
            field = fields.erase(field);
    }
}

std::vector<FieldDriver::Field>& FieldDriver::fieldsOf(const Object& object)
{
    Driven& driven = m_driven.ensure(object.slot());
    if (std::exchange(driven.object, object) != object)
        driven.fields.clear();
    return driven.fields;
}

FieldDriver::Field FieldDriver::makeField(const FieldPath& path, Value rest) const
{
    ColumnBase* column = nullptr;
    if (path.place.component)
        column = &m_world.column(*path.place.component);
    else if (path.key.isProperty())
        column = &m_world.property(path.key.field);
    return {path, column, std::move(rest)};
}

FieldDriver::Mix FieldDriver::mixOf(const animation::Layers& layers, const Field& field) const
{
    Mix mix{Sample::of(field.rest)};
    for (const auto& [layer, stack] : layers.all()) {
        const Mix beneath = mix;
        for (const std::shared_ptr<animation::Track>& track : stack) {
            const LoadedClip* clip = m_store.find(track->clip);
            const Channel* channel = clip ? clip->find(field.path.key) : nullptr;
            if (!channel && !beneath.hasKeys) // The field stays as it was left, rather than going back to rest.
                continue;
            const Sample shown = channel ? onTopOf(beneath.sample, *channel, *track) : beneath.sample;
            mix.sample = Sample::mix(mix.sample, shown, track->fadeIn.shareAt(1.0f));
            mix.hasKeys = true;
            mix.begins |= channel && track->began && !track->isResumed;
        }
    }
    return mix;
}

void FieldDriver::write(const Object& object, Field& field, Mix mix)
{
    Sample& sample = mix.sample;
    const auto [component, info] = field.path.place;
    if (info) // Adding can go beyond the keys.
        sample.numbers = glm::clamp(sample.numbers, info->min.value_or(-1e38), info->max.value_or(1e38));
    else if (field.column && field.rest.number() && countNumbers(sample.type) == 1)
        sample.type = field.rest.type();

    const Value numbers = sample.whole ? Value() : sample.value();
    const Value& value = sample.whole ? *sample.whole : numbers;
    if (field.written == value && !mix.begins)
        return;
    field.written = value;
    if (info)
        component->type->assign(field.column->ensureErased(object.slot()), *info, &value);
    else if (field.column)
        *static_cast<Value*>(field.column->ensureErased(object.slot())) = value;
    else
        object.write<Uniforms>().set(field.path.key.field, &value);
}

void FieldDriver::save(const Object& object, Record& record) const
{
    const Driven* driven = m_driven.find(object.slot());
    if (!driven || driven->object != object)
        return;
    for (const Field& field : driven->fields) {
        record.add({prefixed(restPrefix, field.path.key), field.rest});
        if (field.written)
            record.add({prefixed(writtenPrefix, field.path.key), *field.written});
    }
}

void FieldDriver::restore(const Object& object, const Record& record)
{
    for (const Record::Entry& entry : record.entries()) {
        const std::string_view group = entry.key.group.text();
        if (!group.starts_with(restPrefix) || entry.key.isComponent())
            continue;
        const FieldKey key{group.substr(restPrefix.size()), entry.key.field};
        const Result<FieldPath> path = findKeyable(key);
        const Result<Value> rest = coerceObjectValue(key, entry.value);
        if (!path || !rest)
            continue;
        Field& field = fieldsOf(object).emplace_back(makeField(*path, *rest));
        if (const Value* written = record.find(prefixed(writtenPrefix, key)))
            field.written = *written;
    }
}

} // namespace kiln::keyframes
