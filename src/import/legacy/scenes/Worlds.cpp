#include "import/legacy/scenes/Worlds.h"

#include "core/base/Text.h"
#include "import/legacy/Job.h"
#include "import/legacy/Numbers.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/assets/Look.h"
#include "import/legacy/logic/KeyCodes.h"
#include "import/legacy/scenes/Lamps.h"

namespace kiln::legacy {
namespace {

glm::vec3 colorAt(Struct world, std::string_view prefix, float fallback)
{
    return glm::max(glm::vec3(world.number(concat(prefix, 'r'), fallback), world.number(concat(prefix, 'g'), fallback),
                              world.number(concat(prefix, 'b'), fallback)),
                    0.0f);
}

/// Those of its groups too.
std::vector<Struct> lampsOf(const Unit& unit)
{
    std::vector<Struct> objects = unit.objects;
    std::set<Struct> groups;
    for (std::size_t next = 0; next < objects.size(); ++next) {
        if (const Struct group = groupOf(objects[next]); groups.insert(group).second)
            std::ranges::copy(Census::membersOf(group), std::back_inserter(objects));
    }
    std::erase_if(objects, [](Struct object) { return typeOf(object) != ObjectType::Lamp; });
    return objects;
}

void addEnvironment(Job& job, const Unit& unit, Record& record)
{
    enum : unsigned { Mist = 1, EnvironmentLight = 16 };
    ImportReport& report = job.conversion.report;
    const Struct world = unit.scene.follow("world");
    const glm::vec3 horizon = job.assets.linear(colorAt(world, "hor", 0.05f));
    glm::vec3 ambient = job.assets.linear(colorAt(world, "amb", 0.0f));
    if (world.flag("mode", EnvironmentLight) && !world.file().isBefore(278))
        ambient +=
            std::max(world.number("ao_env_energy"), 0.0f) * (world.integer("aocolor") == 0 ? glm::vec3(1.0f) : horizon);
    const std::vector<Struct> lamps = lampsOf(unit);
    for (const Struct lamp : lamps)
        ambient += ambientOf(lamp);
    if (lamps.empty()
        && !assets::Look::of(job.conversion.startScene)
                .isGlsl()) // It then lit nothing, and showed all at full brightness.
        ambient = glm::vec3(1.0f);

    setField(record, "Environment", "background", horizon);
    setField(record, "Environment", "ambient", 1.0);
    setField(record, "Environment", "ambient_color", ambient);
    setField(record, "Environment", "tone_map", "none");
    setField(record, "Environment", "fog_color", horizon);
    if (world.flag("mode", Mist)) {
        // Fitted to a mist that rises with the square of the distance, or else evenly.
        const bool isQuadratic = world.integer("mistype") == 0;
        const float depth = std::max(world.number("mistdist"), 0.01f);
        setField(record, "Environment", "fog_start", world.number("miststa") + (isQuadratic ? 0.35f : 0.1f) * depth);
        setField(record, "Environment", "fog", (isQuadratic ? 3.0f : 2.0f) / depth);
        report.approximated(unit.scene.name(), "mist", "it is fog, which thickens on a curve of its own");
    }
    if (world && !world.file().isBefore(277) && (world.flag("skytype", 1) || world.follow("mtex")))
        report.approximated(unit.scene.name(), "sky", "it has the horizon's colour all over");
}

} // namespace

Record settingsOf(Job& job, const Unit& unit)
{
    constexpr int escape = 218;
    const Struct game = unit.scene.part("gm");
    Record record{{ObjectKey::name, "Scene settings"}};
    addEnvironment(job, unit, record);
    setField(record, "Gravity", "acceleration", glm::vec3(0, 0, -game.number("gravity", 9.8f)));
    if (game.integer("physubstep") > 1)
        setField(record, "Solver", "steps", game.integer("physubstep"));
    const float sleeps = game.number("deactivationtime", 2.0f) > 0.0f ? 1.0f : 0.0f;
    setField(record, "Solver", "sleep_speed", sleeps * game.number("lineardeactthreshold", 0.8f));
    setField(record, "Solver", "sleep_spin", glm::degrees(game.number("angulardeactthreshold", 1.0f)));

    const std::string key = keyNameOf(job.conversion.startScene.part("gm").integer("exitkey", escape));
    record.exchange(ObjectKey::logic, concat("sensor `exit key` = Keyboard(key: \"", key.empty() ? "Escape" : key,
                                             "\")\nwhen `exit key` -> Game(quit: true)\n"));
    if (!job.scripts.isEmpty())
        setField(record, "Bge", "kind", "world");
    if (job.scripts.mentions("blf") || job.scripts.mentions("bgl") || job.scripts.mentions("showProperties")) {
        setField(record, "Hud", "source", "kiln:bge/Drawing.qml");
        record.exchange(FieldKey::property("drawing"), "");
    }
    return record;
}

} // namespace kiln::legacy
