#include "fuzz/targets/Sandbox.h"

#include "core/base/Diagnostics.h"
#include "core/formats/SceneFile.h"
#include "core/input/Input.h"
#include "core/input/InputEvent.h"
#include "core/scene/Document.h"
#include "core/scene/SceneInstance.h"
#include "fuzz/Target.h"
#include "logic/LogicSystem.h"
#include "support/TempFolder.h"

#include <ranges>

namespace kiln::fuzz {
namespace {

constexpr std::string_view sandboxText = R"(format = 1

[objects.Cube]
name = "Cube"
Mesh.primitive = "cube"
properties.seven = 7
properties.word = "text"

[objects.Far]
name = "Far"
tags = ["things"]
Transform.position = [3, 0, 4]
Velocity.linear = [0, 2, 0]
properties.coins = 2

# It shines.
[objects.Lamp]
name = "Lamp"
parent = "Far"
Light.color = [1, 0.5, 0] # Orange.
)";

/// Made-up paths must not have the machine's own files read.
bool staysInSandbox(const Edit& edit)
{
    const auto* material = std::get_if<SetMaterialField>(&edit);
    const auto* text = std::get_if<SetFileText>(&edit);
    const Name file = material ? material->file : text ? text->file : Name();
    return file.text().find_first_of("/\\:") == std::string::npos;
}

} // namespace

const ProjectFiles& sandboxFiles()
{
    static const test::TempFolder folder;
    static const ProjectFiles files = [] {
        folder.write("red.material", "format = 1\nbase_color = [1, 0, 0, 1]\n");
        folder.write("notes.txt", "A note.\n");
        return ProjectFiles(folder.path());
    }();
    return files;
}

const Scene& sandboxScene()
{
    static const Scene scene = [] {
        Diagnostics diagnostics;
        return *parseScene(sandboxText, "main.scene", diagnostics);
    }();
    return scene;
}

std::string playLogic(const std::string& logic)
{
    Scene scene = sandboxScene();
    require(static_cast<bool>(scene.exchange("Cube", FieldKey::bare("logic"), logic)), "any text can be logic");
    SceneInstance instance(scene);
    Diagnostics diagnostics;
    World game;
    LogicSystem system(instance, sandboxFiles(), diagnostics, game.create("game"));

    Input input;
    std::mt19937_64 random;
    std::vector<Message> outbox;
    for (std::uint64_t number = 1; number <= 4; ++number) {
        input.apply(KeyEvent{*parseKey("Space"), number == 2});
        input.advance();
        const std::vector<Message> inbox = std::exchange(outbox, {});
        const Tick tick{number, 1.0f / ticksPerSecond, input, inbox, outbox, random};
        system.tick(tick);
        system.beforeRemoval(tick);
        instance.world().destroyDoomed();
    }
    const Object cube = instance.world().find("Cube");
    const std::optional<Value> value = cube ? cube.get(FieldKey::property("x")) : std::nullopt;
    return value ? value->toml() : "none";
}

Edits sampleEdits()
{
    SceneObject copy = *sandboxScene().find("Lamp");
    copy.id = "Copy";
    return {SetField{"Cube", {"Transform", "position"}, glm::vec3(1, 2, 3)},
            SetField{"Cube", {"Unknown", "table"}, RawValue{"{a = [1, true]}"}},
            SetField{"Far", FieldKey::property("coins"), std::nullopt},
            SetField{"Far", FieldKey::bare("logic"), "when Always() -> EndObject()\n"},
            AddObjects{{copy, {"Child", "Copy"}}, "Lamp"},
            MoveObject{"Cube", "Far", "Lamp"},
            RemoveObject{"Far"},
            SetMaterialField{"red.material", FieldKey::bare("roughness"), 0.25},
            SetMaterialField{"red.material", {"uniforms", "amount"}, 2.5},
            SetFileText{"notes.txt", "Another note.\n"}};
}

void applyAndUndo(const Edits& edits)
{
    Document document(sandboxFiles(), sandboxScene());
    SceneInstance instance(document.scene());
    Diagnostics diagnostics;
    Edits undos;
    for (const Edit& edit : edits) {
        Result<Edit> undo = staysInSandbox(edit) ? document.apply(edit) : Error();
        if (!undo)
            continue;
        undos.push_back(std::move(*undo));
        instance.follow(document.scene(), edit);
        if (const auto* set = std::get_if<SetMaterialField>(&edit)) {
            const SettingsFile material = *document.material(set->file);
            const std::string text = material.canonicalText();
            require(static_cast<bool>(SettingsFile::parse(*material.type, text, {}, diagnostics)),
                    "an edited material loads", text);
        }
    }
    const std::string saved = canonicalText(document.scene());
    const Result<Scene> loaded = parseScene(saved, {}, diagnostics);
    require(loaded && loaded->size() == document.scene().size(), "an edited scene loads whole", saved);

    for (const Edit& undo : std::views::reverse(undos))
        require(static_cast<bool>(document.apply(undo)), "an edit can be undone");
    static const std::string original = canonicalText(sandboxScene());
    requireSame(original, canonicalText(document.scene()), "undo restores the scene");
}

} // namespace kiln::fuzz
