#include "core/base/Text.h"
#include "core/components/Uniforms.h"
#include "game/draw/Stage.h"
#include "game/filters/PlacedFilters.h"
#include "script/commands/PictureCommands.h"

#include <algorithm>

namespace kiln::script::picture {
namespace {

Result<int> passNamed(const Request& request)
{
    const int pass = indexIn(request.number(0), Filter::lastPass + 1);
    if (pass < 0)
        return Error{{}, concat("a filter's pass is from 0 to ", Filter::lastPass, ", not ", request.number(0))};
    return pass;
}

/// (pass, kind, amount, text). Only the kind "custom" has a text.
Result<Datum> placeFilter(const Request& request)
{
    const Result<int> pass = passNamed(request);
    if (!pass)
        return pass.error();
    const auto kind = std::ranges::find(Filter::kindNames(), request.text(1));
    if (kind == Filter::kindNames().end())
        return Error{{}, concat("there is no filter '", request.text(1), '\'')};
    Filter filter{.kind = static_cast<FilterKind>(kind - Filter::kindNames().begin()),
                  .amount = static_cast<float>(request.number(2, 0.0, 1.0)),
                  .pass = *pass};
    if (filter.kind == FilterKind::Custom) {
        filter.shader = concat("the filter of pass ", *pass);
        stageOf(request).materials().shaders().give(filter.shader.text(), request.text(3));
    }
    request.world().service<PlacedFilters>().place(filter, {});
    return Datum();
}

/// (pass)
Result<Datum> removeFilter(const Request& request)
{
    const Result<int> pass = passNamed(request);
    if (!pass)
        return pass.error();
    request.world().service<PlacedFilters>().remove(*pass);
    return Datum();
}

/// (pass, enabled)
Result<Datum> enableFilter(const Request& request)
{
    const Result<int> pass = passNamed(request);
    if (!pass)
        return pass.error();
    request.world().service<PlacedFilters>().setEnabled(*pass, request.flag(1));
    return Datum();
}

/// (pass): [kind, enabled, text], or nothing.
Result<Datum> describeFilter(const Request& request)
{
    const auto& all = request.world().service<PlacedFilters>().all();
    const auto found = all.find(indexIn(request.number(0), Filter::lastPass + 1));
    if (found == all.end())
        return Datum();
    const Filter& filter = found->second.filter;
    const ShaderSource* source = stageOf(request).materials().shaders().source(filter.file(), {});
    return Datum(Datum::List{Value(Filter::kindNames()[static_cast<std::size_t>(filter.kind)]), Value(filter.enabled),
                             Value(source ? source->text : std::string())});
}

/// (pass, uniform, value)
Result<Datum> setFilterUniform(const Request& request)
{
    const Name name = request.text(1);
    const Result<Value> value = Uniforms::check(name, request.arguments[2].value().value_or(StringList()));
    if (!value)
        return value.error();
    // A property comes before a uniform, and is the only way to set `time`.
    const bool suitsProperty = value->number() && !name.text().ends_with(']');
    const FieldKey key = suitsProperty ? FieldKey::property(name) : FieldKey::uniform(name);
    if (!request.world().service<PlacedFilters>().give(indexIn(request.number(0), Filter::lastPass + 1), key, *value))
        return Error{{}, "this filter has been removed"};
    return Datum();
}

} // namespace

std::span<const Command> filterCommands()
{
    static constexpr Command all[] = {
        {"picture.placeFilter", "NTNT", placeFilter},          {"picture.removeFilter", "N", removeFilter},
        {"picture.enableFilter", "NB", enableFilter},          {"picture.describeFilter", "N", describeFilter},
        {"picture.setFilterUniform", "NTA", setFilterUniform},
    };
    return all;
}

} // namespace kiln::script::picture
