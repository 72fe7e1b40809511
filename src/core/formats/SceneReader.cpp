#include "core/formats/SceneFile.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/files/FileLimits.h"
#include "core/formats/MergeConflict.h"
#include "core/formats/toml/RecordReader.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/reflect/TomlText.h"

#include <deque>

namespace kiln {
namespace {

bool isObjectKey(FieldKey key)
{
    const auto [component, field] = ComponentRegistry::instance().find(key);
    return key == ObjectKey::parent || key.isProperty() || key.isUniform() || field || (component && key.isComponent());
}

Result<Value> checkValue(FieldKey key, const Value& value)
{
    if (key != ObjectKey::parent)
        return coerceObjectValue(key, value);
    if (value.type() != Value::Type::String)
        return Error{{}, concat("parent needs an object's id in quotes, not ", value.toml())};
    return value;
}

/// All that may stand before the first dot of an object's key.
StringList objectKeyNames()
{
    StringList names{"parent", "properties", "uniforms"};
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        const StringList own =
            component.type->bareKeys ? component.type->fieldNames() : StringList{component.type->name.text()};
        names.insert(names.end(), own.begin(), own.end());
    }
    return names;
}

void reportUnknownKey(FieldKey key, const Location& place, Diagnostics& diagnostics)
{
    if (key.group == MergeConflict::group)
        return;
    const ComponentRegistry& registry = ComponentRegistry::instance();
    if (const ComponentType* component = registry.find(key).component) {
        const std::string hint = didYouMean(key.field.text(), component->type->fieldNames());
        diagnostics.error({place, concat(key.group, " has no field '", key.field, "'", hint)});
    } else if (key.group.empty() && isObjectKey(FieldKey::component(key.field))) {
        diagnostics.error({place, concat(key.field, " needs a dot and a name after it, or the value {}")});
    } else if (key.group.empty() || key.isComponent()) {
        const std::string& name = (key.isComponent() ? key.group : key.field).text();
        diagnostics.warning(
            {place, concat("the ", key.isComponent() ? "component" : "key", " '", name,
                           "' is unknown, so it is kept but has no effect", didYouMean(name, objectKeyNames()))});
    }
}

Error tooManyObjects(const Location& place)
{
    return {place, concat("a scene cannot have more than ", PrefabLibrary::maxObjects, " objects")};
}

/// Counts the objects that are written the usual way, before parsing has taken gigabytes for them.
Result<> checkObjectHeadings(std::string_view text, const std::string& file)
{
    constexpr std::string_view opening = "[objects.";
    Location place{file, 1};
    for (std::size_t count = 0; !text.empty(); ++place.line) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (line.starts_with(opening) && line.find('.', opening.size()) == std::string_view::npos
            && ++count > PrefabLibrary::maxObjects)
            return tooManyObjects(place);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return {};
}

/// Reads the objects of one file, then joins them into a tree.
class SceneReader {
public:
    SceneReader(RecordReader reader, const std::string& file, Diagnostics& diagnostics)
        : m_reader(std::move(reader))
        , m_diagnostics(&diagnostics)
    {
        m_scene.file = file;
    }

    Result<Scene> read()
    {
        const auto reportHeaderKey = [this](FieldKey key, const Location& place) {
            if (key.group.empty() || (key.isComponent() && key.group != MergeConflict::group))
                m_diagnostics->warning(
                    {place, concat("'", key.text(), "' is outside [objects.ID], so it is kept but has no effect",
                                   didYouMean(key.text(), StringList{"format", "objects"}))});
        };
        const RecordReader::Rules headerRules{[](FieldKey) { return false; }, {}, reportHeaderKey};

        for (const auto& [key, node] : inFileOrder(m_reader.root())) {
            Result<> done;
            if (key->str() == "format")
                m_reader.comments().anchor(m_reader.locate(*key).line, m_scene.header, {});
            else if (key->str() == "objects")
                done = readObjects(*key, *node);
            else
                done = m_reader.read(*key, *node, headerRules, m_scene.header);
            if (!done)
                return done.error();
        }
        m_scene.footer = m_reader.comments().place();
        findParents();
        breakCycles();
        insertParentsFirst();
        return std::move(m_scene);
    }

private:
    static constexpr std::size_t none = ~std::size_t{0};

    Result<> readObjects(const toml::key& key, const toml::node& node)
    {
        if (!node.is_table())
            return Error{m_reader.locate(key), "each object needs a table of its own, written [objects.ID]"};
        if (node.as_table()->size() > PrefabLibrary::maxObjects)
            return tooManyObjects(m_reader.locate(key));
        const RecordReader::Rules rules{isObjectKey, checkValue, [this](FieldKey unknown, const Location& place) {
                                            reportUnknownKey(unknown, place, *m_diagnostics);
                                        }};
        for (const auto& [id, table] : inFileOrder(*node.as_table())) {
            if (!table->is_table() || id->empty())
                return Error{m_reader.locate(*id), "an object needs an id and a table, written [objects.ID]"};
            SceneObject& object = m_objects.emplace_back(SceneObject{id->str(), {}, {}, m_reader.locate(*id).line});
            m_reader.comments().anchor(object.line, object.record, {});
            for (const auto& [member, value] : inFileOrder(*table->as_table())) {
                if (Result<> done = m_reader.read(*member, *value, rules, object.record); !done)
                    return done;
            }
        }
        return {};
    }

    void findParents()
    {
        std::unordered_map<ObjectId, std::size_t> indices;
        for (const SceneObject& object : m_objects)
            indices.emplace(object.id, indices.size());
        m_parents.assign(m_objects.size(), none);
        int suggestionsLeft = 10; // Each looks at every object, and one lost parent can leave thousands of orphans.
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const Value* value = m_objects[i].record.find(ObjectKey::parent);
            const std::string* parent = value ? value->getIf<std::string>() : nullptr;
            if (!parent || parent->empty())
                continue;
            if (const auto found = indices.find(*parent); found != indices.end()) {
                m_parents[i] = found->second;
                continue;
            }
            const std::string hint = suggestionsLeft-- > 0 ? suggestId(*parent) : std::string();
            orphan(i, concat("the parent '", *parent, "' is not the id of any object", hint));
        }
    }

    std::string suggestId(const std::string& wrong) const
    {
        StringList ids;
        for (const SceneObject& object : m_objects) {
            if (object.label() == wrong)
                return concat("; did you mean '", object.id, "'?");
            ids.push_back(object.id.text());
        }
        return didYouMean(wrong, ids);
    }

    void breakCycles()
    {
        std::vector<std::size_t> reachedFrom(m_objects.size(), none);
        for (std::size_t start = 0; start < m_objects.size(); ++start) {
            std::size_t at = start;
            for (; at != none && reachedFrom[at] == none; at = m_parents[at])
                reachedFrom[at] = start;
            if (at == none || reachedFrom[at] != start)
                continue;
            std::string path = m_objects[at].id.text();
            for (std::size_t each = m_parents[at]; each != at; each = m_parents[each])
                path += concat(" -> ", m_objects[each].id);
            orphan(at, concat("parent cycle: ", path, " -> ", m_objects[at].id));
        }
    }

    /// Makes an object a root, but keeps what its file says, to be saved again.
    void orphan(std::size_t index, const std::string& why)
    {
        Record& record = m_objects[index].record;
        m_diagnostics->error({{m_scene.file, record.lineOf(ObjectKey::parent)}, why});
        record.exchange(ObjectKey::parent, RawValue{record.find(ObjectKey::parent)->toml()});
        m_parents[index] = none;
    }

    void insertParentsFirst()
    {
        std::vector<std::vector<std::size_t>> children(m_objects.size());
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < m_objects.size(); ++i)
            (m_parents[i] == none ? order : children[m_parents[i]]).push_back(i);
        std::vector<std::size_t> levels(m_objects.size());
        for (std::size_t next = 0; next < order.size(); ++next) {
            const std::size_t index = order[next];
            if (m_parents[index] != none && levels[m_parents[index]] == limits::parentLevels)
                orphan(index, concat("parents and children go at most ", limits::parentLevels, " levels deep"));
            levels[index] = 1 + (m_parents[index] == none ? 0 : levels[m_parents[index]]);
            SceneObject& object = m_objects[index];
            if (const Value* value = object.record.find(ObjectKey::parent);
                value && value->type() == Value::Type::String)
                object.parent = object.record.exchange(ObjectKey::parent, {})->get<std::string>();
            order.insert(order.end(), children[index].begin(), children[index].end());
            [[maybe_unused]] const Result<> inserted = m_scene.insert(std::move(object));
            assert(inserted);
        }
    }

    RecordReader m_reader;
    Diagnostics* m_diagnostics;
    Scene m_scene;
    std::deque<SceneObject> m_objects;  ///< In file order. A deque, since comments are anchored to their records.
    std::vector<std::size_t> m_parents; ///< Indices into m_objects.
};

} // namespace

Result<Scene> parseScene(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const ProfileZone zone("Parse scene");
    if (const Result<> count = checkObjectHeadings(text, file); !count)
        return count.error();
    Result<RecordReader> reader = RecordReader::open(text, file, diagnostics);
    if (!reader)
        return reader.error();
    Result<Scene> scene = SceneReader(std::move(*reader), file, diagnostics).read();
    if (scene && mayHoldConflicts(text)) {
        for (const MergeConflict& conflict : conflictsOf(*scene))
            diagnostics.warning(conflict.error());
    }
    return scene;
}

} // namespace kiln
