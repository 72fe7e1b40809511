#include "core/base/Text.h"
#include "fuzz/Seeds.h"
#include "fuzz/targets/Sandbox.h"
#include "logic/BrickRegistry.h"
#include "logic/CheckLogic.h"
#include "logic/model/BrickText.h"

namespace kiln::fuzz {
namespace {

void requireCardsKeep(const std::string& text)
{
    const std::string written = logic::writeBricks(logic::readBricks(text).graph);
    require(static_cast<bool>(formatLogic(written, {})), "what the brick editor writes is logic", written);
}

bool runLogic(std::string_view text)
{
    const bool compiles = checkLogic(text, {}).empty();
    const Result<std::string> canonical = formatLogic(text, {});
    if (!canonical)
        return false;
    const Result<std::string> again = formatLogic(*canonical, {});
    requireSame(*canonical, again ? *again : again.error().text(), "canonical logic reads back the same");
    require(checkLogic(*canonical, {}).empty() == compiles, "formatting neither makes nor mends a fault", *canonical);
    requireCardsKeep(std::string(text));
    playLogic(*canonical);
    return true;
}

/// The assets, and a rule for each field of each brick.
StringList logicSeeds(const std::filesystem::path& root)
{
    StringList seeds = assetTexts(root, {".logic"});
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        for (const FieldInfo& field : brick.type->fields) {
            const std::string call = concat(brick.type->name, '(', field.name, ": ", field.defaultValue.toml(), ')');
            if (brick.kind == BrickKind::Sensor)
                seeds.push_back(concat("when ", call, " -> Property(name: \"seven\", add: 1)\n"));
            else if (brick.kind == BrickKind::Actuator)
                seeds.push_back(concat("when Always(pulse: true) -> ", call, '\n'));
        }
    }
    return seeds;
}

} // namespace

Target logicTarget()
{
    StringList words = wordsIn("property timer sensor actuator state when run -> and or not xor true false self game. "
                               "#@ group folded muted name at nothing() object(\"Far\") \"seven\" \"Light.color\" "
                               "\"Transform.position\" target: 1e308 9223372036854775807 [0,1,0]");
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        words.push_back(concat(brick.type->name, '('));
        for (const FieldInfo& field : brick.type->fields)
            words.push_back(concat(", ", field.name, ": "));
    }
    return {"logic", runLogic, logicSeeds, words};
}

} // namespace kiln::fuzz
