#pragma once

#include "BlendWriter.h"
#include "import/legacy/LegacyImport.h"
#include "support/Play.h"

#include <bit>

namespace kiln::test {

/// A game of the Blender Game Engine with one scene, to be filled in, imported and played.
class OldGame {
public:
    using Node = BlendWriter::Node;

    OldGame() : scene(addScene("Scene")) { blend.global().point("curscene", scene); }

    Node& addScene(const std::string& name)
    {
        Node& added = blend.add("SC", "Scene", name).set("lay", 1);
        added.part("gm", "GameData")
            .set("gravity", 9.8)
            .set("ticrate", 60)
            .set("physicsEngine", 5)
            .set("xplay", 320)
            .set("yplay", 240);
        added.part("r", "RenderData").set("frs_sec", 24).set("frs_sec_base", 1.0);
        return added;
    }

    /// In no scene yet. It has no collision.
    Node& looseObject(const std::string& name, glm::vec3 place = {})
    {
        Node& object = blend.add("OB", "Object", name).set("type", 0).set("lay", 1).set("loc", place).set("rotmode", 1);
        object.set("size", glm::vec3(1.0f)).set("parentinv", glm::mat4(1.0f)).numbers("col", "float", {1, 1, 1, 1});
        return object.set("mass", 1.0).set("inertia", 1.0).set("col_group", 1).set("col_mask", 255);
    }

    static Node& put(Node& scene, Node& object, int layer = 1)
    {
        scene.append("base", "Base").point("object", object).set("lay", layer);
        return object;
    }

    /// An empty. On the layer 2, it is inactive.
    Node& object(const std::string& name, glm::vec3 place = {}, int layer = 1)
    {
        return put(scene, looseObject(name, place), layer);
    }

    /// 2 m across.
    Node& cubeMesh(const std::string& name)
    {
        Node& mesh = blend.add("ME", "Mesh", name).set("totvert", 8).set("totpoly", 6).set("totloop", 24);
        for (int corner = 0; corner < 8; ++corner)
            mesh.element("mvert", "MVert").set("co", glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0f - 1.0f);
        for (const int corner : {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5})
            mesh.element("mloop", "MLoop").set("v", corner);
        for (int face = 0; face < 6; ++face)
            mesh.element("mpoly", "MPoly").set("loopstart", 4 * face).set("totloop", 4);
        return mesh;
    }

    /// Static, unless other bits of `gameflag` are given.
    Node& cube(const std::string& name, glm::vec3 place = {}, int gameFlags = 0, int layer = 1)
    {
        return object(name, place, layer)
            .set("type", 1)
            .point("data", cubeMesh(name))
            .set("gameflag", 1 << 16 | gameFlags);
    }

    static void property(Node& object, const std::string& name, const Value& value, bool isTimer = false)
    {
        Node& added = object.append("prop", "bProperty").text("name", name);
        if (const auto* text = value.getIf<std::string>())
            added.set("type", 3).bytes("poin", *text);
        else if (const auto* decimal = value.getIf<double>())
            added.set("type", isTimer ? 5 : 2).set("data", std::bit_cast<int>(static_cast<float>(*decimal)));
        else
            added.set("type", value.getIf<bool>() ? 0 : 1)
                .set("data", static_cast<int>(value.number().value_or(value == Value(true))));
    }

    // A brick's settings go in own("data", ...).
    static Node& sensor(Node& object, const std::string& name, int type)
    {
        return object.append("sensors", "bSensor").text("name", name).set("type", type);
    }
    static Node& actuator(Node& object, const std::string& name, int type)
    {
        return object.append("actuators", "bActuator").text("name", name).set("type", type);
    }
    static Node& always(Node& object, bool pulses = false)
    {
        return sensor(object, "Always", 0).set("pulse", pulses ? 1 : 0);
    }

    Node& controller(Node& object, int type, const std::vector<Node*>& sensors, const std::vector<Node*>& actuators)
    {
        Node& added = object.append("controllers", "bController").text("name", "Controller").set("type", type);
        for (Node* each : sensors)
            each->link("links", &added).set("totlinks", ++m_links[each]);
        for (const Node* each : actuators)
            added.link("links", each).set("totlinks", ++m_links[&added]);
        return added;
    }

    Node& text(const std::string& name, const std::string& content)
    {
        Node& added = blend.add("TX", "Text", name);
        for (const std::string_view line : split(content, '\n'))
            added.append("lines", "TextLine").bytes("line", std::string(line));
        return added;
    }

    /// Has a script run when the sensors trigger or, with none, on every tick. It starts with `own`, `cont`, `scene`,
    /// `bge`, `logic` and `tick`, which counts the script's runs from 1.
    Node& script(Node& object, const std::string& source, const std::vector<Node*>& sensors = {},
                 const std::vector<Node*>& actuators = {})
    {
        const std::string name = concat("script", ++m_scripts);
        const std::string start =
            concat("import bge; from bge import logic; cont = logic.getCurrentController(); own = cont.owner; "
                   "scene = own.scene; tick = own['",
                   name, "'] = own.get('", name, "', 0) + 1\n");
        Node& added = controller(object, 3, sensors.empty() ? std::vector{&always(object, true)} : sensors, actuators);
        added.own("data", "bPythonCont").set("mode", 0).point("text", text(name + ".py", start + source));
        return added;
    }

    std::filesystem::path project() const { return folder.path() / "project"; }

    /// Writes game.blend into `folder`, and imports it into project().
    Result<legacy::ImportReport> import(const BlendWriter::Options& options = {})
    {
        installModules();
        return legacy::importGame(folder.write("game.blend", blend.bytes(options)), project());
    }

    /// Imports it if that has not been done, and starts it.
    Play& play()
    {
        if (m_play)
            return *m_play;
        if (const auto imported = exists(project()) ? legacy::ImportReport() : import(); !imported)
            qFatal("%s", imported.error().text().c_str());
        return m_play.emplace(project());
    }

    /// The first so named in the main scene.
    Object find(const std::string& name) { return play().game().world().findByName(name); }
    glm::vec3 position(const std::string& name) { return worldPosition(find(name)); }

    /// As written in a file, or "none".
    std::string value(const std::string& object, Name property)
    {
        const std::optional<Value> found = find(object) ? find(object).get(FieldKey::property(property)) : std::nullopt;
        return found ? found->toml() : "none";
    }

    TempFolder folder;
    BlendWriter blend;
    Node& scene;

private:
    std::map<const Node*, int> m_links;
    int m_scripts = 0;
    std::optional<Play> m_play;
};

} // namespace kiln::test
