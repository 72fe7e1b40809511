#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "fuzz/Seeds.h"
#include "fuzz/targets/Sandbox.h"
#include "logic/CheckLogic.h"

namespace kiln::fuzz {
namespace {

bool runExpression(std::string_view expression)
{
    const std::string rule = concat("when Always() -> Property(name: \"x\", set: ", expression, ")\n");
    const Result<std::string> canonical = formatLogic(rule, {});
    if (!canonical)
        return false;
    const std::string value = playLogic(rule);
    if (*canonical != rule)
        requireSame(value, playLogic(*canonical), "formatting keeps an expression's value");
    return value != "none";
}

StringList expressionSeeds(const std::filesystem::path& root)
{
    const std::string text = *readText(root / "tests/fuzz/seeds/expressions.txt");
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    return {lines.begin(), lines.end()};
}

} // namespace

Target expressionTarget()
{
    return {"expression", runExpression, expressionSeeds,
            wordsIn("** // % <= >= == != && || and or not xor true false self seven word .position .parent .name .x "
                    "object(\"Far\") nothing() 9223372036854775807 (-9223372036854775807-1) 1e308 1e-320 0.0 [0,0,0]")};
}

} // namespace kiln::fuzz
