#include "game/saves/SavedGame.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/PrefabLink.h"
#include "core/files/FileIo.h"
#include "core/formats/InlineCodec.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "game/RunningScene.h"
#include "game/filters/PlacedFilters.h"
#include "game/scenes/SceneChange.h"

#include <algorithm>

namespace kiln {
namespace {

const ObjectId globalsId = "game";
const FieldKey fileKey = FieldKey::property("file");
const FieldKey mainKey = FieldKey::property("main");
const FieldKey suspendedKey = FieldKey::property("suspended");
const FieldKey changingKey = FieldKey::property("changing_to");
const FieldKey materialsKey = FieldKey::property("materials");
const FieldKey timeKey = FieldKey::property("time");
const FieldKey timeScaleKey = FieldKey::property("time_scale");

/// Of one of the filters that logic has placed in a layer's scene.
ObjectId filterId(std::size_t layer, int index)
{
    return concat(layer, " filter ", index);
}

template <class T> T valueOr(const Record& record, FieldKey key, const T& fallback)
{
    const Value* value = record.find(key);
    return value && value->getIf<T>() ? value->get<T>() : fallback;
}

/// A scene file keeps the groups that are no components, such as logic's states, as raw TOML.
Record withRawValuesRead(const Record& record)
{
    Record result;
    for (const Record::Entry& entry : record.entries()) {
        const auto* raw = entry.value.getIf<RawValue>();
        const Result<Value> read = raw ? decodeValue(raw->toml) : entry.value;
        result.add({entry.key, read ? *read : entry.value});
    }
    return result;
}

/// Where the files have each object of a restored scene, for messages and live edits.
class Origins {
public:
    Origins(const Scene& scene, PrefabLibrary& prefabs) : m_scene(&scene), m_prefabs(&prefabs)
    {
        for (const Part& part : expand(scene, {}, &prefabs))
            m_byId[part.id()] = part;
    }

    /// Give it parents first.
    Part of(ObjectId id, const Record& record)
    {
        const std::string path = valueOr(record, PrefabLink::prefabKey, std::string());
        if (!m_byId.contains(id) && !path.empty()) {
            if (const Result<const Prefab*> prefab = m_prefabs->find(path))
                addCopy(id, **prefab);
        }
        const auto known = m_byId.find(id);
        return known != m_byId.end() ? known->second : Part{.path = id, .scene = m_scene};
    }

private:
    void addCopy(ObjectId id, const Prefab& prefab)
    {
        for (const Part& part : prefab.parts) {
            const ObjectId partId = part.parent == Part::noParent ? id : Name(concat(id, '/', part.path));
            m_byId[partId] = {.path = partId, .scene = part.scene, .base = &part};
        }
    }

    const Scene* m_scene;
    PrefabLibrary* m_prefabs;
    std::unordered_map<ObjectId, Part> m_byId;
};

} // namespace

SavedGame::SavedGame(Object globals, std::span<const Message> mail)
{
    insert(globalsId, {}, globals.snapshot());
    for (const Message& message : mail) {
        insert(concat("mail ", m_scene.size()), globalsId,
               {{FieldKey::property("subject"), message.subject},
                {FieldKey::property("body"), message.body},
                {FieldKey::property("to"), message.to},
                {FieldKey::property("from"), message.from.text()},
                {FieldKey::property("only"), message.only.text()}});
    }
}

std::vector<Message> SavedGame::mail() const
{
    std::vector<Message> all;
    for (const ObjectId id : m_scene.children(globalsId)) {
        const auto text = [&](Name name) {
            return valueOr(m_scene.find(id)->record, FieldKey::property(name), std::string());
        };
        all.push_back({text("subject"), text("body"), text("to"), text("from"), text("only")});
    }
    return all;
}

void SavedGame::add(RunningScene& running, bool isMain, const std::string& changingTo)
{
    const std::string layer = concat(m_layers.size());
    m_layers.push_back({running.file(), isMain, changingTo});
    insert(layer, {},
           {{fileKey, running.file()},
            {mainKey, isMain},
            {changingKey, changingTo},
            {materialsKey, running.stage().materials().changes()},
            {timeKey, running.time()},
            {suspendedKey, running.isSuspended()},
            {timeScaleKey, running.timeScale()}});

    World& world = running.stage().world();
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        const Object object = world.at(slot);
        insert(concat(layer, ':', object.id()), object.parent() ? concat(layer, ':', object.parent().id()) : layer,
               running.save(object));
    }
    int index = 0;
    for (const Record& filter : world.service<PlacedFilters>().save())
        insert(filterId(m_layers.size() - 1, index++), {}, filter);
}

/// A value that no file may hold, such as an infinite position, is left out.
void SavedGame::insert(ObjectId id, ObjectId parent, const Record& record)
{
    SceneObject object{id, parent};
    for (const Record::Entry& entry : record.entries()) {
        if (checkObjectValue(entry.key, entry.value))
            object.record.add(entry);
    }
    [[maybe_unused]] const Result<> inserted = m_scene.insert(std::move(object));
    assert(inserted);
}

std::string SavedGame::text() const
{
    return canonicalText(m_scene);
}

Result<SavedGame> SavedGame::read(const std::filesystem::path& file)
{
    Diagnostics faults;
    const Result<std::string> text = readText(file);
    Result<Scene> scene = text ? parseScene(*text, file.string(), faults) : text.error();
    if (!scene)
        return scene.error();
    for (const Diagnostic& fault : faults.all()) {
        if (fault.severity == Severity::Error)
            return Error{fault.location, fault.message};
    }

    SavedGame saved(std::move(*scene));
    while (const SceneObject* layer = saved.m_scene.find(concat(saved.m_layers.size())))
        saved.m_layers.push_back({valueOr(layer->record, fileKey, std::string()),
                                  valueOr(layer->record, mainKey, false),
                                  valueOr(layer->record, changingKey, std::string())});
    if (!saved.m_scene.find(globalsId) || saved.mainLayer() == saved.m_layers.size())
        return Error{{file.string()}, "this is not a saved game"};
    return saved;
}

std::size_t SavedGame::mainLayer() const
{
    return std::ranges::find_if(m_layers, &Layer::isMain) - m_layers.begin();
}

void SavedGame::restoreGlobals(Object globals) const
{
    for (const Record::Entry& entry : m_scene.find(globalsId)->record.entries())
        globals.set(entry.key, entry.value);
}

void SavedGame::restore(std::size_t layer, RunningScene& running, const Scene& scene) const
{
    Stage& stage = running.stage();
    removeAllObjects(stage.world());
    stage.materials().textures().restart();
    stage.instance().setScene(scene);

    const SceneObject& root = *m_scene.find(concat(layer));
    stage.materials().setChanges(valueOr(root.record, materialsKey, std::string()));
    const std::vector<ObjectId> savedIds = m_scene.subtree(root.id);
    Origins origins(scene, stage.prefabs());
    std::unordered_map<ObjectId, Object> made;
    for (const ObjectId savedId : std::span(savedIds).subspan(1)) {
        const SceneObject& saved = *m_scene.find(savedId);
        const std::size_t colon = savedId.text().find(':');
        const ObjectId id = colon + 1 < savedId.text().size() ? savedId.text().substr(colon + 1) : savedId;
        const Object object = stage.instance().create(id, origins.of(id, saved.record), made[saved.parent]);
        for (const Record::Entry& entry : saved.record.entries())
            object.set(entry.key, entry.value);
        made[savedId] = object;
    }
    running.refresh();
    for (const ObjectId savedId : std::span(savedIds).subspan(1))
        running.restore(made[savedId], withRawValuesRead(m_scene.find(savedId)->record));
    for (int index = 0; const SceneObject* filter = m_scene.find(filterId(layer, index)); ++index)
        stage.world().service<PlacedFilters>().restore(filter->record);
    running.setTimeScale(
        static_cast<float>(std::clamp(valueOr(root.record, timeScaleKey, 1.0), 0.0, RunningScene::maxTimeScale)));
    running.setTime(valueOr(root.record, timeKey, 0.0));
    running.setSuspended(valueOr(root.record, suspendedKey, false));
}

} // namespace kiln
