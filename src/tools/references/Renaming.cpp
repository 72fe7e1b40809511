#include "tools/references/Renaming.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/formats/ClipFile.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "logic/LogicSummary.h"
#include "tools/references/LogicNames.h"

#include <algorithm>
#include <set>

namespace kiln {
namespace {

/// What a renaming does to one object, and to one text of logic.
struct Respelling {
    std::function<void(const SceneObject&, std::vector<SetField>&)> object;
    std::function<std::string(std::string_view)> logic;
};

StringList setsOf(const SceneObject& object)
{
    const Value* value = object.find(ObjectKey::logicSets);
    const StringList* sets = value ? value->getIf<StringList>() : nullptr;
    return sets ? *sets : StringList();
}

std::string textOrNothing(const Document& document, const std::string& path)
{
    Result<std::string> text = document.text(path);
    return text ? std::move(*text) : std::string();
}

/// All but the document's own.
std::vector<Scene> otherScenes(const Document& document, const StringList& paths, const std::string& word)
{
    std::vector<Scene> scenes;
    for (const std::string& path : paths) {
        if (assetKindOf(path) != AssetKind::Scene || path == document.scene().file)
            continue;
        Diagnostics ignored;
        const std::string text = textOrNothing(document, path);
        if (Result<Scene> scene = text.find(word) == std::string::npos ? Error() : parseScene(text, path, ignored))
            scenes.push_back(std::move(*scene));
    }
    return scenes;
}

void respellHinted(const SceneObject& object, FieldHint hint, const std::string& from, const std::string& to,
                   std::vector<SetField>& sets)
{
    for (const Record::Entry& entry : object.record.entries()) {
        const FieldInfo* field =
            textIn(&entry.value) == from ? ComponentRegistry::instance().find(entry.key).field : nullptr;
        if (field && field->hint == hint)
            sets.push_back({object.id, entry.key, to});
    }
}

std::vector<SetField> respellScene(const Scene& scene, const Respelling& respelling)
{
    std::vector<SetField> sets;
    for (const ObjectId id : scene.subtree({})) {
        const SceneObject& object = *scene.find(id);
        respelling.object(object, sets);
        const std::string before = textIn(object.record.find(ObjectKey::logic));
        if (std::string after = before.empty() ? before : respelling.logic(before); after != before)
            sets.push_back({id, ObjectKey::logic, std::move(after)});
    }
    return sets;
}

void respellFiles(const Document& document, const StringList& paths, std::vector<Scene> scenes,
                  const Respelling& respelling, Edits& edits)
{
    for (Scene& scene : scenes) {
        const std::vector<SetField> sets = respellScene(scene, respelling);
        for (const SetField& set : sets)
            std::ignore = scene.exchange(set.object, set.key, set.value);
        if (!sets.empty())
            edits.emplace_back(SetFileText{scene.file, canonicalText(scene)});
    }
    for (const std::string& path : paths) {
        const std::string before = assetKindOf(path) == AssetKind::Logic ? textOrNothing(document, path) : "";
        if (std::string after = respelling.logic(before); after != before)
            edits.emplace_back(SetFileText{path, std::move(after)});
    }
}

/// The lines of code that have any of some spellings.
std::vector<Error> findInCode(const Document& document, const StringList& paths, const StringList& spellings,
                              const std::string& message)
{
    constexpr std::array endings{".py", ".qml", ".js", ".cpp", ".java", ".cs", ".surface", ".frag", ".vert"};
    std::vector<Error> found;
    for (const std::string& path : paths) {
        if (std::ranges::none_of(endings, [&path](const char* ending) { return path.ends_with(ending); }))
            continue;
        const std::string text = textOrNothing(document, path);
        int number = 0;
        for (const std::string_view line : split(text, '\n')) {
            ++number;
            const auto isThere = [line](const std::string& each) { return line.find(each) != std::string_view::npos; };
            if (std::ranges::any_of(spellings, isThere))
                found.push_back({{path, number}, message});
        }
    }
    return found;
}

bool hasObjectNamed(const Scene& scene, const std::string& name, ObjectId except = {})
{
    return std::ranges::any_of(scene.subtree({}),
                               [&](ObjectId id) { return id != except && scene.find(id)->label() == name; });
}

/// Follows the properties that hold an object's name, such as a following camera's.
class NameHolders {
public:
    NameHolders(const Document& document, std::string from, std::string to, bool changesSets)
        : m_document(&document)
        , m_from(std::move(from))
        , m_to(std::move(to))
        , m_changesSets(changesSets)
    {}

    void respell(const SceneObject& object, std::vector<SetField>& sets)
    {
        const std::string logic = textIn(object.find(ObjectKey::logic));
        std::set<std::string> names;
        for (const std::string& name : logic.empty() ? StringList() : propertiesNamingObjects(logic)) {
            if (textIn(object.find(FieldKey::property(name))) == m_from)
                names.insert(name);
        }
        for (const std::string& path : setsOf(object)) {
            for (const auto& [name, keepsOldDefault] : holdersIn(path)) {
                const Value* own = object.find(FieldKey::property(name));
                if (own ? textIn(own) == m_from : keepsOldDefault)
                    names.insert(name);
            }
        }
        for (const std::string& name : names)
            sets.push_back({object.id, FieldKey::property(name), m_to});
    }

private:
    const std::map<std::string, bool>& holdersIn(const std::string& path)
    {
        const auto [entry, isNew] = m_bySet.try_emplace(path);
        if (!isNew)
            return entry->second;
        const std::string text = textOrNothing(*m_document, path);
        const bool stays = !m_changesSets || path.starts_with(ProjectFiles::libraryPrefix);
        const LogicSummary summary = LogicSummary::of(text);
        for (const std::string& name : propertiesNamingObjects(text)) {
            const auto parameter = std::ranges::find(summary.parameters, Name(name), &LogicSummary::Parameter::name);
            entry->second[name] =
                stays && parameter != summary.parameters.end() && parameter->defaultValue == Value(m_from);
        }
        return entry->second;
    }

    const Document* m_document;
    std::string m_from;
    std::string m_to;
    bool m_changesSets;
    std::map<std::string, std::map<std::string, bool>> m_bySet;
};

Respelling propertyRespelling(const std::string& from, const std::string& to)
{
    return {[from, to](const SceneObject& object, std::vector<SetField>& sets) {
                if (const Value* value = object.record.find(FieldKey::property(from))) {
                    sets.push_back({object.id, FieldKey::property(to), *value});
                    sets.push_back({object.id, FieldKey::property(from), {}});
                }
                respellHinted(object, FieldHint::Property, from, to, sets);
            },
            [from, to](std::string_view text) { return renamePropertyInLogic(text, from, to); }};
}

void respellClips(const Document& document, const StringList& paths,
                  const std::function<void(keyframes::KeyTrack&)>& respell, Edits& edits)
{
    for (const std::string& path : paths) {
        Result<keyframes::Clip> clip =
            assetKindOf(path) == AssetKind::Clip ? keyframes::parseClip(textOrNothing(document, path), path) : Error();
        if (!clip)
            continue;
        const std::string before = canonicalText(*clip);
        std::ranges::for_each(clip->tracks, respell);
        if (std::string after = canonicalText(*clip); after != before)
            edits.emplace_back(SetFileText{path, std::move(after)});
    }
}

void renameObjectInTrack(keyframes::KeyTrack& track, const std::string& from, const std::string& to)
{
    const FieldInfo* field = ComponentRegistry::instance().find(track.field).field;
    for (keyframes::Keyframe& key : track.keys) {
        if (field && field->hint == FieldHint::Object && textIn(&key.value) == from)
            key.value = to;
    }
}

Edits renamePropertyEverywhere(const Document& document, const StringList& paths, const std::string& from,
                               const std::string& to)
{
    const Respelling respelling = propertyRespelling(from, to);
    Edits edits;
    respellFiles(document, paths, otherScenes(document, paths, from), respelling, edits);
    const auto renameTrack = [&](keyframes::KeyTrack& track) {
        if (track.field == FieldKey::property(from))
            track.field.field = to;
    };
    respellClips(document, paths, renameTrack, edits);
    std::ranges::move(respellScene(document.scene(), respelling), std::back_inserter(edits));
    return edits;
}

std::set<std::string> librarySetsInUse(const Document& document, const StringList& paths)
{
    std::vector<Scene> scenes = otherScenes(document, paths, std::string(ProjectFiles::libraryPrefix));
    scenes.push_back(document.scene());
    std::set<std::string> sets;
    for (const Scene& scene : scenes) {
        for (const ObjectId id : scene.subtree({}))
            std::ranges::move(setsOf(*scene.find(id)), std::inserter(sets, sets.end()));
    }
    std::erase_if(sets, [](const std::string& path) { return !path.starts_with(ProjectFiles::libraryPrefix); });
    return sets;
}

} // namespace

Renaming Renaming::ofObject(const Document& document, const StringList& paths, ObjectId object, const std::string& name)
{
    const Scene& scene = document.scene();
    const std::string old = scene.find(object)->label();
    Renaming renaming{{SetField{object, ObjectKey::name, name}}};
    if (old == name || name.empty() || hasObjectNamed(scene, old, object))
        return renaming;

    std::vector<Scene> others = otherScenes(document, paths, old);
    const bool isOnlyHere = std::ranges::none_of(others, [&](const Scene& each) { return hasObjectNamed(each, old); });
    NameHolders holders(document, old, name, isOnlyHere);
    const Respelling respelling{[&](const SceneObject& each, std::vector<SetField>& sets) {
                                    respellHinted(each, FieldHint::Object, old, name, sets);
                                    holders.respell(each, sets);
                                },
                                [&](std::string_view text) { return renameObjectInLogic(text, old, name); }};
    std::ranges::move(respellScene(scene, respelling), std::back_inserter(renaming.edits));
    const std::string message = concat("this may mean the object '", old, "', which is now called '", name, "'");
    renaming.leftOver = findInCode(document, paths, {concat('"', old, '"'), concat('\'', old, '\'')}, message);

    // A prefab is in some scene, whose logic may name its parts. What a scene says is about its own objects.
    std::erase_if(others, [&](const Scene& each) { return !isPrefabFile(each.file) && !isPrefabFile(scene.file); });
    std::erase_if(others, [&](const Scene& each) { return hasObjectNamed(each, old); });
    Edits elsewhere;
    respellFiles(document, paths, std::move(others), respelling, elsewhere);
    respellClips(
        document, paths, [&](keyframes::KeyTrack& track) { renameObjectInTrack(track, old, name); }, elsewhere);
    const FieldKey camera = FieldKey::bare("camera");
    for (const std::string& path : paths) {
        const Result<SettingsFile> texture = path.ends_with(".texture") ? document.material(path) : Error();
        if (texture && textIn(texture->record.find(camera)) == old)
            elsewhere.emplace_back(SetMaterialField{path, camera, name});
    }
    for (Edit& edit : elsewhere) {
        const auto* text = std::get_if<SetFileText>(&edit);
        if (isOnlyHere)
            renaming.edits.push_back(std::move(edit));
        else
            renaming.leftOver.push_back(
                {{(text ? text->file : std::get<SetMaterialField>(edit).file).text()}, message});
    }
    return renaming;
}

Result<Renaming> Renaming::ofProperty(const Document& document, const StringList& paths, const std::string& from,
                                      const std::string& to)
{
    if (!isPropertyName(to))
        return Error{{}, concat("'", to, "' cannot be a name: use letters, digits and _, and no word of the language")};
    if (!renamePropertyEverywhere(document, paths, to, from).empty())
        return Error{{}, concat("the project has a property called '", to, "' already")};
    for (const std::string& set : librarySetsInUse(document, paths)) {
        const std::string text = textOrNothing(document, set);
        for (const std::string& name : {from, to}) {
            if (renamePropertyInLogic(text, name, name + '_') != text)
                return Error{{set}, concat("this set of Kiln's library uses '", name, "', and cannot be changed")};
        }
    }
    return Renaming{renamePropertyEverywhere(document, paths, from, to),
                    findInCode(document, paths,
                               {concat('"', from, '"'), concat('\'', from, '\''), '.' + from, ' ' + from + ';'},
                               concat("this may mean the property '", from, "', which is now called '", to, "'"))};
}

} // namespace kiln
