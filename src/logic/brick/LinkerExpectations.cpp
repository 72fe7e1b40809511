// The part of Linker that notes what a brick takes for granted about the scene.

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/project/ProjectFiles.h"
#include "logic/BrickRegistry.h"
#include "logic/MentionedFiles.h"
#include "logic/Slips.h"
#include "logic/brick/Linker.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Syntax.h"

namespace kiln::logic {
namespace {

/// For a name that no object has. A scene file shows an object's id more plainly than its name.
std::string hintForName(const std::string& name, World& world, const ObjectIndex& index)
{
    const Object object = world.find(name);
    if (!object)
        return didYouMean(name, index.names());
    return concat("; that is the id of ",
                  object.name().empty() ? "an object with no name" : "the object named " + labelOf(object));
}

} // namespace

void Linker::expectOfTarget(std::string_view field, Expectation::Check check, Severity severity)
{
    expect(lineOf(field), m_target, std::move(check), severity);
}

void Linker::expectAddressee(std::string_view field, const std::string& name)
{
    expectObjects(lineOf(field), name, Sought::Addressee);
}

void Linker::expectTag(std::string_view field, const Param<std::string>& tag)
{
    if (tag.fixed() && !tag.fixed()->empty())
        expectObjects(lineOf(field), *tag.fixed(), Sought::Tag);
    const Term* term = find(field);
    if (tag.fixed() || !term || term->kind != Term::Kind::Name)
        return;

    // A set's parameter may well name a tag that this scene lacks, so only a near miss or an object's name is reported.
    const Name property = term->name;
    const auto check = [property, &column = world().property(property),
                        &index = m_runtime.objects](Object object) -> Result<> {
        const Value* value = column.find(object.slot());
        const std::string* text = value ? value->getIf<std::string>() : nullptr;
        if (!text || text->empty() || index.tagged(*text).everHadMembers())
            return {};
        std::string hint = hintForSlip(*text, index.tags());
        const StringList names = hint.empty() ? index.names() : StringList();
        if (const auto named = std::ranges::find(names, lowerCase(*text), lowerCase); named != names.end())
            hint = concat("; add it to the tags of '", *named, "'");
        if (hint.empty() || (index.mayAppear && index.mayAppear(*text, Sought::Tag)))
            return {};
        return Error{{},
                     concat("the property '", property, "' of ", labelOf(object), " is '", *text,
                            "', but no object has that tag", hint)};
    };
    expect(term->line, {}, check, Severity::Warning);
    m_program.expectations.back().unlessGiven = property;
}

void Linker::expect(int line, Target subject, Expectation::Check check, Severity severity)
{
    m_program.expectations.push_back({m_site, line, std::move(subject), std::move(check), severity});
}

void Linker::expectProperty(int line, Target subject, Name name)
{
    const bool isGame = subject.kind == Target::Kind::Game;
    const auto check = [name, isGame, &column = (isGame ? gameWorld() : world()).property(name),
                        &program = m_program](Object object) -> Result<> {
        if (column.has(object.slot()))
            return {};
        // A sensor looks like a property if it is misspelt, or lacks its brackets.
        if (!isGame && BrickRegistry::instance().find(BrickKind::Sensor, name.text()))
            return Error{{}, concat(labelOf(object), " has no property '", name, "'; did you mean '", name, "()'?")};
        return Error{{}, missingProperty(object, name, isGame ? StringList() : program.sensorNames)};
    };
    expect(line, std::move(subject), check);
    m_program.expectations.back().unlessGiven = name;
}

/// An empty group is only a warning, since it can fill up in play.
void Linker::expectObjects(int line, const std::string& key, Sought sought)
{
    ObjectIndex& index = m_runtime.objects;
    const bool isTag = sought == Sought::Tag;
    const auto check = [key, sought, isTag, &index, &set = isTag ? index.tagged(key) : index.named(key),
                        fault = std::string()](Object owner) mutable -> Result<> {
        if (set.everHadMembers() || (fault.empty() && index.mayAppear && index.mayAppear(key, sought)))
            return {};
        if (fault.empty()) // A suggestion reads every name in the scene, so all owners share one.
            fault = concat("no object ", isTag ? "has the tag '" : "is named '", key, "'",
                           isTag ? didYouMean(key, index.tags()) : hintForName(key, owner.world(), index));
        return Error{{}, fault};
    };
    expect(line, {}, check, isTag ? Severity::Warning : Severity::Error);
}

/// Only a warning, since the property can change in play.
void Linker::expectObjectNamedBy(int line, Name property)
{
    const auto check = [property, &column = world().property(property),
                        &index = m_runtime.objects](Object object) -> Result<> {
        const Value* value = column.find(object.slot());
        const std::string* name = value ? value->getIf<std::string>() : nullptr;
        if (!name || name->empty() || index.named(*name).everHadMembers()
            || (index.mayAppear && index.mayAppear(*name, Sought::Name)))
            return {};
        return Error{{},
                     concat("the property '", property, "' of ", labelOf(object), " is '", *name,
                            "', but no object has that name", hintForName(*name, object.world(), index))};
    };
    expect(line, {}, check, Severity::Warning);
}

/// A game can do without what is only seen or heard.
void Linker::expectFile(int line, AssetKind kind, Expression path)
{
    if (kind == AssetKind::Scene) { // What reads the other kinds warns of their letter case.
        const auto checkCase = [path, &runtime = m_runtime](Object owner) -> Result<> {
            Evaluation evaluation;
            const Operand operand = path.evaluate(owner, evaluation);
            Diagnostics warnings;
            if (const auto* text = std::get_if<std::string_view>(&operand); text && !text->empty())
                std::ignore = runtime.files->resolve(*text, {}, warnings);
            return warnings.all().empty() ? Result<>() : Error{{}, warnings.all().front().message};
        };
        expect(line, {}, checkCase, Severity::Warning);
    }
    const auto check = [kind, path = std::move(path), &runtime = m_runtime,
                        &mentioned = world().service<MentionedFiles>()](Object owner) -> Result<> {
        Evaluation evaluation;
        const Operand operand = path.evaluate(owner, evaluation);
        const auto* text = std::get_if<std::string_view>(&operand);
        return text && !text->empty() ? mentioned.mention(kind, *text, *runtime.files) : Result<>();
    };
    const bool isNeeded =
        kind == AssetKind::Scene || kind == AssetKind::Prefab || kind == AssetKind::Logic || kind == AssetKind::Shader;
    expect(line, {}, check, isNeeded ? Severity::Error : Severity::Warning);
}

} // namespace kiln::logic
