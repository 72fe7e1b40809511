#include "audio/patches/Patch.h"

#include <set>

namespace kiln::audio {
namespace {

constexpr std::size_t head = 4; ///< The words of a record before its text: "#X", a kind and a place.

/// A record ends at a semicolon, and white space parts its words, unless a backslash comes before them.
std::vector<StringList> recordsIn(std::string_view text)
{
    std::vector<StringList> records(1);
    std::string word;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        if (each == '\\' && at + 1 < text.size()) {
            word += text.substr(at++, 2);
        } else if (each != ';' && each != ',' && std::isspace(static_cast<unsigned char>(each)) == 0) {
            word += each;
        } else {
            if (!word.empty())
                records.back().push_back(std::exchange(word, {}));
            if (each == ',')
                records.back().emplace_back(",");
            if (each == ';')
                records.emplace_back();
        }
    }
    records.pop_back();
    return records;
}

/// Only such a name can go into a message with no escapes.
bool isParameterName(std::string_view name)
{
    const auto isPlain = [](unsigned char each) { return each < 0x80 && (std::isalnum(each) != 0 || each == '_'); };
    return !name.empty() && std::isalpha(static_cast<unsigned char>(name.front())) != 0
           && std::ranges::all_of(name, isPlain) && name != "start" && name != "pd";
}

/// Spells out both channels, with 0 for an inlet that it lacks.
void reroute(StringList& record)
{
    record.erase(std::ranges::find(record, ","), record.end());
    record[head] = "kiln-dac~";
    if (record.size() == head + 1)
        record.insert(record.end(), {"1", "2"});
    record.resize(head + 3, "0");
}

/// `words` are those of a comment.
void readComment(std::span<const std::string> words, std::vector<Patch::Parameter>& parameters)
{
    if (words.size() < 3 || words[1] != "=" || !parseNumber(words[2]))
        return;
    const auto parameter = std::ranges::find(parameters, Name(words[0]), &Patch::Parameter::name);
    if (parameter == parameters.end())
        return;
    parameter->initial = parseNumber(words[2]);
    words = words.subspan(3);
    if (const std::size_t dots = words.empty() ? std::string::npos : words[0].find("..");
        dots != std::string::npos && words[0].starts_with('(') && words[0].ends_with(')')) {
        const std::optional<double> from = parseNumber(words[0].substr(1, dots - 1));
        const std::optional<double> to = parseNumber(words[0].substr(dots + 2, words[0].size() - dots - 3));
        if (from && from < to)
            parameter->range = {*from, *to};
        words = words.subspan(1);
    }
    std::string doc;
    for (const std::string& word : std::span(words.begin(), std::ranges::find(words, ",")))
        doc += word.starts_with('\\') ? word.substr(1) : ' ' + word;
    if (!doc.empty())
        parameter->doc = trim(doc);
}

} // namespace

Result<Patch> Patch::parse(std::string_view text)
{
    if (!trim(text).starts_with("#N "))
        return Error{{}, "it is not a Pure Data patch"};

    Patch patch{{{"duration", 1.0, {}, "The length of the clip in seconds."}}};
    std::set<std::string> sent;
    std::vector<std::span<const std::string>> comments;
    std::vector<StringList> records = recordsIn(text);
    for (StringList& record : records) {
        const auto words = std::span<const std::string>(record).subspan(std::min(head, record.size()));
        const std::string kind = words.empty() ? "" : record[1] == "obj" ? words[0] : '#' + record[1];
        const std::string name = words.size() > 1 ? words[1] : "";
        if (kind == "dac~")
            reroute(record);
        else if (kind == "s" || kind == "send")
            sent.insert(name);
        else if (kind == "#text")
            comments.emplace_back(words);
        else if ((kind == "r" || kind == "receive") && isParameterName(name)
                 && std::ranges::count(patch.parameters, Name(name), &Parameter::name) == 0)
            patch.parameters.push_back({name});
        for (std::size_t index = 1; kind == "#msg" && index < words.size(); ++index) {
            if (words[index - 1] == "\\;")
                sent.insert(words[index]);
        }
        patch.rerouted += join(record, " ") + ";\n";
    }
    for (const std::span<const std::string> comment : comments)
        readComment(comment, patch.parameters);
    std::erase_if(patch.parameters,
                  [&sent](const Parameter& each) { return !each.initial && sent.contains(each.name.text()); });
    return patch;
}

} // namespace kiln::audio
