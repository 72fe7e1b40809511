#include "gui/editor/content/ObjectPreset.h"

#include "core/base/Diagnostics.h"
#include "core/components/Filter.h"
#include "core/components/Mesh.h"
#include "core/components/PrefabLink.h"
#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "core/scene/SceneEdits.h"

#include <filesystem>

namespace kiln {
namespace {

/// "motion_blur" gives "Motion Blur".
std::string titleOf(std::string choice)
{
    std::ranges::replace(choice, '_', ' ');
    for (std::size_t index = 0; index < choice.size(); ++index) {
        if (index == 0 || choice[index - 1] == ' ')
            choice[index] = static_cast<char>(std::toupper(choice[index]));
    }
    return choice;
}

void addInterfacePresets(std::vector<ObjectPreset>& presets)
{
    using Group = ObjectPreset::Group;
    const auto record = [](Name component, std::initializer_list<std::pair<const char*, Value>> fields) {
        Record made{{FieldKey::component(component), true}};
        for (const auto& [field, value] : fields)
            made.exchange({component, field}, value);
        return made;
    };
    const auto button = [&](const char* text, const char* action) {
        return std::pair(std::string(text), record("Button", {{"text", text}, {"action", action}}));
    };
    presets.push_back({Group::Interface, "Label", record("Label", {{"text", "Label"}, {"offset", glm::vec2(16)}})});
    presets.push_back(
        {Group::Interface, "Bar", record("Bar", {{"anchor", "bottom_left"}, {"offset", glm::vec2(16, -16)}})});
    presets.push_back(
        {Group::Interface, "Image", record("Image", {{"anchor", "top_right"}, {"offset", glm::vec2(-16, 16)}})});
    presets.push_back(
        {Group::Interface, "Button", record("Button", {{"anchor", "bottom_right"}, {"offset", glm::vec2(-16)}})});
    presets.push_back({Group::Interface,
                       "Title Menu",
                       record("Menu", {{"title", "My Game"}, {"opens", "at_start"}}),
                       0,
                       {button("Play", "close"), button("Settings", "settings"), button("Quit", "quit")}});
    presets.push_back({Group::Interface,
                       "Pause Menu",
                       record("Menu", {{"title", "Paused"}}),
                       0,
                       {button("Resume", "close"), button("Settings", "settings"), button("Restart", "restart"),
                        button("Quit", "quit")}});
    presets.push_back({Group::Interface, "Theme", record("Theme", {})});
    presets.push_back({Group::Interface, "QML HUD", record("Hud", {})});

    presets.push_back({Group::Card, "Sprite", record("Sprite", {{"facing", "upright"}}), 0.5f});
    presets.push_back({Group::Card, "Text", record("Text", {{"text", "Text"}, {"facing", "upright"}}), 0.5f});
    presets.push_back({Group::Card, "Panel", record("Panel", {}), 1.0f});
    presets.back().record.exchange(ObjectKey::rotation, glm::vec3(90, 0, 0));
}

ObjectId menuAt(const Scene& scene, ObjectId id)
{
    const SceneObject* object = scene.find(id);
    while (object && !object->record.hasGroup("Menu"))
        object = scene.find(object->parent);
    return object ? object->id : ObjectId();
}

constexpr std::array elementKinds{"Label", "Bar", "Image", "Button"};

/// In pixels, or a little more. Only the running interface knows for certain.
float heightOfElement(const SceneObject& object, Name kind)
{
    if (const float given = object.valueOf({kind, "size"})->get<glm::vec2>().y; given > 0)
        return given;
    if (kind == Name("Label"))
        return 1.25f * static_cast<float>(object.valueOf({kind, "font_size"})->number().value_or(0));
    return kind == Name("Bar") ? 20.0f : kind == Name("Button") ? 42.0f : 64.0f;
}

/// Moves an element up from the bottom, or else down, to the first gap among those that have its anchor.
void moveClear(SceneObject& element, Name kind, const Scene& scene)
{
    constexpr float gap = 8.0f;
    const Value anchor = *element.valueOf({kind, "anchor"});
    const float inwards = anchor.get<std::string>().starts_with("bottom") ? -1.0f : 1.0f;
    std::vector<std::pair<float, float>> taken; // From and to, as distances from the window's edge.
    for (const ObjectId id : scene.subtree({})) {
        const SceneObject& other = *scene.find(id);
        for (const Name otherKind : elementKinds) {
            const bool has =
                other.record.hasGroup(otherKind) || (other.inherited && other.inherited->hasGroup(otherKind));
            if (!has || other.valueOf({otherKind, "anchor"}) != anchor || !menuAt(scene, id).empty())
                continue;
            const float from = inwards * other.valueOf({otherKind, "offset"})->get<glm::vec2>().y;
            taken.emplace_back(from, from + heightOfElement(other, otherKind));
        }
    }
    std::ranges::sort(taken);

    const glm::vec2 offset = element.valueOf({kind, "offset"})->get<glm::vec2>();
    const float height = heightOfElement(element, kind);
    float distance = inwards * offset.y;
    for (const auto& [from, to] : taken) {
        if (distance < to && from < distance + height)
            distance = std::ceil(to + gap);
    }
    element.record.exchange({kind, "offset"}, glm::vec2(offset.x, inwards * distance));
}

std::vector<ObjectPreset> makePresets()
{
    using Group = ObjectPreset::Group;
    const FieldKey lightKind{"Light", "kind"};
    const auto component = [](Name name) { return Record::Entry{FieldKey::component(name), true}; };

    std::vector<ObjectPreset> presets{{Group::Empty, "Empty", {}}};
    for (const std::string& shape : typeOf<Mesh>().find("primitive")->choices) {
        const float lift = shape == "plane" ? 0.0f : shape == "capsule" ? 1.0f : 0.5f;
        presets.push_back({Group::Shape, titleOf(shape), {component("Mesh"), {{"Mesh", "primitive"}, shape}}, lift});
    }
    presets.push_back({Group::Light,
                       "Sun",
                       {component("Light"),
                        {lightKind, "sun"},
                        {ObjectKey::rotation, glm::vec3(50, 0, -35)},
                        {{"Light", "color"}, glm::vec3(1, 0.89, 0.72)}},
                       3});
    presets.push_back({Group::Light, "Point Light", {component("Light")}, 2});
    presets.push_back({Group::Light, "Spot Light", {component("Light"), {lightKind, "spot"}}, 3});
    presets.push_back({Group::Light, "Reflection Probe", {component("ReflectionProbe")}, 2});
    presets.push_back({Group::Light, "Lightmap", {component("Lightmap")}});
    presets.push_back({Group::View, "Camera", {component("Camera"), {ObjectKey::rotation, glm::vec3(65, 0, 0)}}, 2});
    presets.push_back({Group::View,
                       "Environment",
                       {component("Environment"),
                        {{"Environment", "sky"}, "procedural"},
                        {{"Environment", "sky_ground"}, glm::vec3(0.17, 0.24, 0.36)},
                        {{"Environment", "sky_strength"}, 0.7}}});
    addInterfacePresets(presets);
    presets.push_back({Group::Particles, "Emitter", {component("Particles")}});
    for (const std::string effect : {"fire", "sparks", "smoke", "snow", "explosion"}) {
        const Record instance{{PrefabLink::prefabKey, "kiln:" + effect + ".prefab"}};
        presets.push_back({Group::Particles, titleOf(effect), instance, effect == "snow" ? 7.0f : 0.0f});
    }
    for (const std::string& kind : Filter::kindNames())
        presets.push_back(
            {Group::Filter, titleOf(kind) + " Filter", {component("Filter"), {{"Filter", "kind"}, kind}}});
    return presets;
}

} // namespace

const std::vector<ObjectPreset>& ObjectPreset::all()
{
    static const std::vector<ObjectPreset> presets = makePresets();
    return presets;
}

const ObjectPreset& ObjectPreset::named(std::string_view name)
{
    const auto found = std::ranges::find(all(), name, &ObjectPreset::name);
    assert(found != all().end());
    return *found;
}

ObjectPreset ObjectPreset::forModel(const std::string& modelPath)
{
    return {Group::Shape,
            std::filesystem::path(modelPath).stem().string(),
            {{FieldKey::component("Mesh"), true}, {{"Mesh", "model"}, modelPath}}};
}

AddObjects ObjectPreset::instantiate(const Scene& scene, glm::vec3 position, ObjectId selected) const
{
    constexpr float stepsPerMetre = 100.0f;
    const glm::vec3 rounded = glm::round(position * stepsPerMetre) / stepsPerMetre + 0.0f; // Adding 0 turns -0 into 0.
    Record values = record;
    if (rounded != glm::vec3(0) && group != Group::Interface)
        values.exchange(ObjectKey::position, rounded);
    AddObjects added = newObject(scene, name, std::move(values));
    for (const Name kind : elementKinds) {
        if (!record.hasGroup(kind))
            continue;
        SceneObject& root = added.objects.front();
        root.parent = menuAt(scene, selected);
        if (root.parent.empty()) {
            moveClear(root, kind, scene);
            continue;
        }
        for (const char* field : {"anchor", "offset"}) // A menu places what is in it.
            root.record.exchange({kind, field}, std::nullopt);
        if (kind == Name("Label"))
            root.record.exchange({kind, "align"}, "center");
    }
    for (const auto& [childName, child] : children) {
        added.objects.push_back(newObject(scene, childName, child).objects.front());
        added.objects.back().parent = added.objects.front().id;
    }
    return added;
}

AddObjects ObjectPreset::instantiate(const Document& document, glm::vec3 position, ObjectId selected) const
{
    AddObjects added = instantiate(document.scene(), position, selected);
    if (const Value* opens = record.find({"Menu", "opens"}); opens && *opens == Value("at_start")) {
        Diagnostics unheard;
        if (const Result<Project> project = Project::open(document.files(), std::string(Project::fileName), unheard))
            added.objects.front().record.exchange({"Menu", "title"}, project->settings.title);
    }
    return added;
}

} // namespace kiln
