#include "import/legacy/scenes/SceneFiles.h"

#include "core/base/Text.h"
#include "core/formats/SceneFile.h"
#include "import/legacy/Job.h"
#include "import/legacy/Numbers.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/logic/LogicTexts.h"
#include "import/legacy/physics/Joints.h"
#include "import/legacy/project/Manifest.h"
#include "import/legacy/rigs/Rigs.h"
#include "import/legacy/scenes/Cameras.h"
#include "import/legacy/scenes/Objects.h"
#include "import/legacy/scenes/Worlds.h"

namespace kiln::legacy {
namespace {

class UnitWriter {
public:
    UnitWriter(Job& job, const Unit& unit) : m_job(job), m_unit(unit), m_logic(logicOf(job, unit))
    {
        for (const Struct object : unit.objects)
            m_children[unit.parentOf(object)].push_back(object);
    }

    std::string text()
    {
        ObjectId root;
        if (m_unit.kind == Unit::Kind::Group || m_unit.kind == Unit::Kind::Library)
            root = add(m_unit.source.name(), {}, {{ObjectKey::name, m_unit.source.name()}});
        addChildren({}, root);
        if (m_unit.kind == Unit::Kind::Scene) {
            const auto isCamera = [](Struct object) { return typeOf(object) == ObjectType::Camera; };
            if (std::ranges::none_of(m_unit.objects, isCamera) && !m_job.census.has(m_unit.scene.follow("camera")))
                add("view", {}, standInCamera(m_job.conversion, m_unit.scene));
            add("settings", {}, settingsOf(m_job, m_unit));
        }
        return canonicalText(m_scene);
    }

private:
    ObjectId freeId(std::string_view name)
    {
        std::string stem = lowerCase(name.empty() ? "object" : name);
        std::ranges::replace_if(stem, [](unsigned char each) { return each >= 0x80 || std::isalnum(each) == 0; }, '-');
        std::string id = stem;
        for (int& serial = m_serials.try_emplace(stem, 1).first->second; m_scene.find(id);)
            id = concat(stem, '-', ++serial);
        return id;
    }

    ObjectId add(const std::string& name, ObjectId parent, const Record& record)
    {
        const ObjectId id = freeId(name);
        SceneObject object{id, parent};
        for (const Record::Entry& entry : record.entries()) {
            if (const Result<Value> value = checkObjectValue(entry.key, entry.value))
                object.record.add({entry.key, *value});
            else
                m_job.conversion.report.leftOut(name, entry.key.text(), value.error().message);
        }
        if (const Result<> added = m_scene.insert(std::move(object)); !added)
            m_job.conversion.report.leftOut(name, {}, added.error().message);
        return id;
    }

    void addChildren(Struct parent, ObjectId parentId)
    {
        for (const Struct object : m_children[parent]) {
            Record record = recordOf(m_job, m_unit, object);
            for (const Record::Entry& entry : m_logic[object].entries())
                record.exchange(entry.key, entry.value);
            if (const Value* tags = record.find(ObjectKey::tags))
                m_job.catalog.tags.noteGiven(tags->get<StringList>());
            const ObjectId id = add(object.name(), parentId, record);
            addParts(id, jointsOf(m_job.conversion, object));
            if (typeOf(object) == ObjectType::Armature)
                addParts(id, boneConstraintsOf(m_job.conversion, object));
            addChildren(object, id);
        }
    }

    void addParts(ObjectId parent, std::vector<Record> parts)
    {
        for (Record& part : parts) {
            setField(part, "Bge", "kind", "part");
            const Value* name = part.find(ObjectKey::name);
            add(name ? name->get<std::string>() : "part", parent, part);
        }
    }

    Job& m_job;
    const Unit& m_unit;
    std::map<Struct, Record> m_logic;
    std::map<Struct, std::vector<Struct>> m_children;
    std::map<std::string, int> m_serials;
    Scene m_scene;
};

void writeUnit(Job& job, const Unit& unit, const std::string& file)
{
    job.conversion.draft.put(file, UnitWriter(job, unit).text());
    job.catalog.tags.endFile(unit.kind == Unit::Kind::Scene);
    for (const Struct object : unit.objects)
        job.conversion.report.converted(object.name(), {}, concat("in ", file));
}

/// Kiln takes a tag that nothing has for a slip, but an old game's script may give it in play.
void writeSpareTags(Job& job)
{
    const StringList tags = job.catalog.tags.unmatched();
    Scene prefab;
    SceneObject holder{"tags", {}, {{ObjectKey::tags, tags}}};
    holder.record.commentFor({}).above = {
        "# Sensors look for these tags where no object has them at the start. Nothing adds this prefab."};
    if (!tags.empty() && prefab.insert(holder))
        job.conversion.draft.add("prefabs", "Spare tags", ".prefab", canonicalText(prefab));
}

} // namespace

void writeScenes(Job& job)
{
    Conversion& conversion = job.conversion;
    for (const Census::Scene& each : job.census.scenes()) {
        writeUnit(job, {Unit::Kind::Scene, each.scene, each.scene, each.live}, job.catalog.sceneFile(each.scene));
        for (const Struct object : each.dropped) {
            conversion.report.leftOut(
                object.name(), {},
                "it and its parent are not both on visible layers, so the old engine left it out too");
        }
        if (each.game != job.census.scenes().front().game && job.scripts.mentions("LibLoad")) {
            const std::string file = conversion.draft.reserve("prefabs/libraries", each.scene.name(), ".prefab");
            writeUnit(job, {Unit::Kind::Library, each.scene, conversion.startScene, each.live}, file);
            job.catalog.libraries.emplace(each.scene, file);
        }
    }
    offerToScripts(job);
    while (const std::optional<Struct> source = job.catalog.takeWanted()) {
        const bool isGroup = source->type() == "Group";
        writeUnit(job,
                  {isGroup ? Unit::Kind::Group : Unit::Kind::Template, *source, conversion.startScene,
                   isGroup ? Census::membersOf(*source) : job.census.familyOf(*source)},
                  job.catalog.prefabFile(*source));
    }
    writeSpareTags(job);
}

} // namespace kiln::legacy
