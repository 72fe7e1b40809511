#include "tools/merge/Wording.h"

#include "core/base/Text.h"
#include "core/formats/MergeConflict.h"
#include "logic/syntax/Printer.h"
#include "tools/merge/Sequence.h"
#include "tools/merge/Statements.h"

#include <map>

namespace kiln::merging {
namespace {

std::string withArticle(std::string_view noun)
{
    return concat(std::string_view("aeiouAEIOU").find(noun.front()) == std::string_view::npos ? "a " : "an ", noun);
}

std::string shownValue(const Value* value)
{
    return value ? value->toml() : "not set";
}

std::string_view verbFor(bool wasThere, bool isThere)
{
    if (wasThere == isThere)
        return "changed";
    return isThere ? "gained" : "lost";
}

/// What a person says of a change to one of an object's fields, if there is such a word.
std::string_view everydayPhrase(FieldKey key)
{
    static const std::pair<FieldKey, std::string_view> phrases[] = {
        {ObjectKey::position, "moved"},           {ObjectKey::rotation, "turned"},
        {ObjectKey::scale, "was resized"},        {{"Mesh", "material"}, "got another material"},
        {{"Mesh", "model"}, "got another model"}, {{"Mesh", "primitive"}, "got another shape"},
    };
    const auto* const found = std::ranges::find(phrases, key, [](const auto& each) { return each.first; });
    return found == std::end(phrases) ? "" : found->second;
}

/// The differences between two versions of logic.
struct LogicTally {
    StringList phrases;
    StringList details;
    std::map<std::string_view, int> rules; ///< By verb.

    void count(const logic::Statement* before, const logic::Statement* after, const std::string& place)
    {
        const logic::Statement& statement = after ? *after : *before;
        const std::string line = onOneLine(statement);
        const std::string_view verb = verbFor(before != nullptr, after != nullptr);
        if (std::holds_alternative<logic::RuleSyntax>(statement.content))
            ++rules[verb];
        else
            phrases.push_back(concat(verb, " the ", trim(std::string_view(line).substr(0, line.find('=')))));
        details.push_back(before && after ? concat(place, onOneLine(*before), " → ", line)
                                          : concat(place, after ? "added: " : "removed: ", line));
    }

    void compare(const std::vector<logic::Statement>& before, const std::vector<logic::Statement>& after,
                 const std::string& place)
    {
        const KeyedStatements old(before);
        const KeyedStatements now(after, &old);
        const std::unordered_set<std::string> placed = placedIn(old.keys, now.keys);
        for (const std::string& key : now.keys) {
            const logic::Statement* was = old.find(key);
            const logic::Statement* is = now.find(key);
            if (!was || onOneLine(*was) != onOneLine(*is))
                count(was, is, place);
            else if (const auto* state = std::get_if<logic::StateSyntax>(&is->content))
                compare(std::get<logic::StateSyntax>(was->content).body, state->body, concat("in ", state->name, ", "));
            if (was && placed.contains(key))
                phrases.emplace_back("had its logic reordered");
        }
        for (const std::string& key : old.keys) {
            if (!now.find(key))
                count(old.find(key), nullptr, place);
        }
    }
};

} // namespace

void Wording::say(std::string phrase)
{
    if (std::ranges::find(m_phrases, phrase) == m_phrases.end())
        m_phrases.push_back(std::move(phrase));
}

void Wording::compare(const Record& before, const Record& after, const RecordMeaning& meaning)
{
    std::vector<FieldKey> keys = meaning.differences(before, after);
    std::ranges::sort(keys, {}, [](FieldKey key) {
        return std::tuple(key != ObjectKey::name, key.group != Name("Transform"), key.text());
    });
    for (const FieldKey key : keys) {
        // An instance that starts to override a component had it all along.
        const bool cameOrWent =
            std::ranges::count(keys, FieldKey::component(key.group)) > 0
            && (!meaning.isInstance() || std::ranges::count(keys, key.group, &FieldKey::group) == 1);
        if (key.isComponent()) {
            if (cameOrWent)
                say(after.hasGroup(key.group) ? "gained " + withArticle(key.group.text())
                                              : concat("lost its ", key.group));
        } else if (cameOrWent) {
            detail(concat(key.text(), ": ", shownValue(before.find(key)), " → ", shownValue(after.find(key))));
        } else {
            compareField(key, meaning.valueIn(before, key), meaning.valueIn(after, key), meaning.isObject());
        }
    }
    if (!sameComments(before, after))
        say("has other comments");
}

void Wording::compareField(FieldKey key, const Value* before, const Value* after, bool isObject)
{
    if (isObject && key == ObjectKey::logic && compareLogicField(before, after))
        return;
    detail(concat(key.text(), ": ", shownValue(before), " → ", shownValue(after)));
    const bool areLists = before && after && before->getIf<StringList>() && after->getIf<StringList>();
    const std::string* text = after ? after->getIf<std::string>() : nullptr;
    if (key.group == MergeConflict::group)
        say(after ? "has a merge conflict" : "had a conflict settled");
    else if (isObject && key == ObjectKey::name)
        say(text && !text->empty() ? "was renamed to " + *text : "lost its name");
    else if (isObject && areLists && (key == ObjectKey::tags || key == ObjectKey::logicSets))
        compareSet(key.field == Name("tags") ? "tag" : "logic set", before->get<StringList>(),
                   after->get<StringList>());
    else if (isObject && key.isProperty())
        say(concat(verbFor(before != nullptr, after != nullptr), " the property ", key.field));
    else if (isObject && !everydayPhrase(key).empty())
        say(std::string(everydayPhrase(key)));
    else
        say("changed its " + key.text());
}

bool Wording::compareLogicField(const Value* before, const Value* after)
{
    const auto read = [](const Value* value) -> Result<logic::Syntax> {
        if (value && !value->getIf<std::string>())
            return Error();
        return parseLogic(value ? value->get<std::string>() : "", {});
    };
    const Result<logic::Syntax> old = read(before);
    const Result<logic::Syntax> now = read(after);
    if (old && now)
        compare(*old, *now);
    return old && now;
}

void Wording::compareSet(std::string_view noun, const StringList& before, const StringList& after)
{
    const std::size_t said = m_phrases.size();
    for (const auto& [verb, one, other] :
         {std::tuple("gained", &after, &before), std::tuple("lost", &before, &after)}) {
        for (const std::string& element : *one) {
            if (std::ranges::count(*other, element) == 0)
                say(concat(verb, " the ", noun, ' ', element));
        }
    }
    if (m_phrases.size() == said)
        say(concat("had its ", noun, "s reordered"));
}

void Wording::compare(const logic::Syntax& before, const logic::Syntax& after)
{
    LogicTally tally;
    tally.compare(before.statements, after.statements, {});
    for (const auto& [verb, count] : tally.rules)
        say(count == 1 ? concat(verb, " a rule") : concat(verb, ' ', count, " rules"));
    for (const std::string& phrase : tally.phrases)
        say(phrase);
    m_details.insert(m_details.end(), tally.details.begin(), tally.details.end());
    if (tally.rules.empty() && tally.phrases.empty() && logic::print(before) != logic::print(after))
        say("has other comments or layout in its logic");
}

std::string Wording::sentence(std::string_view subject) const
{
    constexpr std::size_t most = 4;
    StringList parts = m_phrases;
    if (parts.size() > most) {
        parts.resize(most - 1);
        parts.push_back(concat("changed in ", m_phrases.size() - parts.size(), " more ways"));
    }
    const std::string start = join(std::span(parts).first(parts.size() - 1), ", ");
    return concat(subject, ' ', start, start.empty() ? "" : " and ", parts.back());
}

} // namespace kiln::merging
