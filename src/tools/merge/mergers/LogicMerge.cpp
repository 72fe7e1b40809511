#include "tools/merge/mergers/LogicMerge.h"

#include "core/base/Text.h"
#include "logic/model/BrickText.h"
#include "logic/syntax/Printer.h"
#include "tools/merge/Sequence.h"

namespace kiln::merging {
namespace {

using logic::Statement;
using logic::StateSyntax;
using Block = std::vector<Statement>;

bool startsConflict(const StringList& notes, std::size_t at)
{
    return at + 1 < notes.size() && notes[at].starts_with(MergeConflict::mineMark)
           && notes[at + 1].starts_with(MergeConflict::theirsMark);
}

/// Where the cards lie on the canvas is not worth a conflict.
bool isCardPlace(const std::string& note)
{
    return note.starts_with(concat(logic::markPrefix, "at "));
}

/// With the two marks of each conflict as one element, so that no merge parts them.
StringList withPairsJoined(const StringList& notes)
{
    StringList joined;
    for (std::size_t at = 0; at < notes.size(); ++at) {
        joined.push_back(notes[at]);
        if (startsConflict(notes, at))
            joined.back() += '\n' + notes[++at];
    }
    return joined;
}

StringList mergeNoteLines(const StringList& base, const StringList& ours, const StringList& theirs)
{
    StringList lines;
    bool hasPlace = false;
    for (const std::string& note : mergeLists(withPairsJoined(base), withPairsJoined(ours), withPairsJoined(theirs))) {
        if (isCardPlace(note) && std::exchange(hasPlace, true))
            continue;
        const std::size_t joint = note.find('\n');
        lines.push_back(note.substr(0, joint));
        if (joint != std::string::npos)
            lines.push_back(note.substr(joint + 1));
    }
    return lines;
}

logic::Notes mergeLogicNotes(const logic::Notes& base, const logic::Notes& ours, const logic::Notes& theirs)
{
    logic::Notes notes{mergeNoteLines(base.above, ours.above, theirs.above)};
    notes.beside = mergeBeside({base.beside, ours.beside, theirs.beside}, notes.above);
    return notes;
}

/// The comments that a blank line parts from the first statement are about the whole text.
StringList takeHeading(logic::Syntax& syntax)
{
    if (syntax.statements.empty())
        return {};
    StringList& above = syntax.statements.front().notes.above;
    const auto end = std::ranges::find(above.rbegin(), above.rend(), "").base();
    StringList heading(above.begin(), end);
    above.erase(above.begin(), end);
    return heading;
}

void putHeading(logic::Syntax& syntax, const StringList& heading)
{
    StringList& first = syntax.statements.empty() ? syntax.footer : syntax.statements.front().notes.above;
    first.insert(first.begin(), heading.begin(), heading.end());
}

/// Whether deleting `now` would lose something that `old` did not have.
bool wasEdited(const Statement& old, const Statement& now)
{
    const auto isNews = [&old](const std::string& note) {
        return !note.empty() && !isCardPlace(note) && std::ranges::count(old.notes.above, note) == 0;
    };
    if (std::ranges::any_of(now.notes.above, isNews) || now.notes.beside != old.notes.beside)
        return true;
    return logic::print(logic::Syntax{{Statement{old.content}}})
           != logic::print(logic::Syntax{{Statement{now.content}}});
}

void markConflict(Statement& statement, const Statement* mine, const Statement* theirs)
{
    for (const auto& [mark, version] : {std::pair(MergeConflict::mineMark, mine), {MergeConflict::theirsMark, theirs}})
        statement.notes.above.push_back(
            concat(mark, version ? onOneLine(*version) : std::string(MergeConflict::deleted)));
}

Block mergeBlocks(const Block& base, const Block& ours, const Block& theirs);

Statement mergeStatements(const Statement* base, const Statement& ours, const Statement& theirs)
{
    Statement merged{ours.content, 0, mergeLogicNotes(base ? base->notes : logic::Notes(), ours.notes, theirs.notes)};
    if (auto* state = std::get_if<StateSyntax>(&merged.content)) {
        const StateSyntax old = base ? std::get<StateSyntax>(base->content) : StateSyntax();
        const auto& other = std::get<StateSyntax>(theirs.content);
        state->body = mergeBlocks(old.body, state->body, other.body);
        state->closing = mergeLogicNotes(old.closing, state->closing, other.closing);
        return merged;
    }
    const Three<std::string> lines{base ? onOneLine(*base) : "", onOneLine(ours), onOneLine(theirs)};
    const std::string* side = changedSide(lines.base, lines.ours, lines.theirs);
    if (!side)
        markConflict(merged, &ours, &theirs);
    else if (side == &lines.theirs)
        merged.content = theirs.content;
    return merged;
}

Block mergeBlocks(const Block& base, const Block& ours, const Block& theirs)
{
    const KeyedStatements old(base);
    const KeyedStatements mine(ours, &old);
    const KeyedStatements other(theirs, &old);
    const auto eitherOf = [&](const std::string& key) { return mine.find(key) ? mine.find(key) : other.find(key); };
    const auto keeps = [&](const std::string& key) {
        return !old.find(key) || (mine.find(key) && other.find(key)) || wasEdited(*old.find(key), *eitherOf(key));
    };
    Block merged;
    for (const std::string& key : mergeOrder(old.keys, mine.keys, other.keys, keeps)) {
        const bool isOnBothSides = mine.find(key) && other.find(key);
        merged.push_back(isOnBothSides ? mergeStatements(old.find(key), *mine.find(key), *other.find(key))
                                       : *eitherOf(key));
        if (!isOnBothSides && old.find(key))
            markConflict(merged.back(), mine.find(key), other.find(key));
    }
    return merged;
}

/// Goes through a text's conflicts in their order.
class LogicSettler {
public:
    LogicSettler(const std::set<int>& indices, MergeSide side) : m_indices(&indices), m_side(side) {}

    Result<> settle(Block& block, StringList& footer)
    {
        Block settled;
        for (Statement& statement : block) {
            const std::optional<std::string> version = takePick(statement.notes.above);
            if (auto* state = std::get_if<StateSyntax>(&statement.content)) {
                if (Result<> done = settle(state->body, state->closing.above); !done)
                    return done;
            }
            if (version == MergeConflict::deleted)
                continue;
            if (Result<> done = version ? replace(statement, *version) : Result<>(); !done)
                return done;
            settled.push_back(std::move(statement));
        }
        takePick(footer); // Their statement was removed by hand.
        block = std::move(settled);
        return {};
    }

private:
    /// Removes the marks that are to be settled, and returns the version that they ask for.
    std::optional<std::string> takePick(StringList& notes)
    {
        std::optional<std::string> version;
        for (std::size_t at = 0; at < notes.size();) {
            if (!startsConflict(notes, at) || !m_indices->contains(m_next++)) {
                ++at;
                continue;
            }
            version = trim(m_side == MergeSide::Mine ? notes[at].substr(MergeConflict::mineMark.size())
                                                     : notes[at + 1].substr(MergeConflict::theirsMark.size()));
            notes.erase(notes.begin() + at, notes.begin() + at + 2);
        }
        return version;
    }

    static Result<> replace(Statement& statement, const std::string& version)
    {
        if (version == onOneLine(statement))
            return {};
        Result<logic::Syntax> read = parseLogic(version, {});
        if (!read || read->statements.size() != 1 || read->statements[0].content.index() != statement.content.index())
            return Error{{},
                         concat("'", version, "' cannot replace the statement below its mark; settle it in the text")};
        statement.content = std::move(read->statements[0].content);
        return {};
    }

    const std::set<int>* m_indices;
    MergeSide m_side;
    int m_next = 0;
};

} // namespace

std::string mergeLogic(logic::Syntax base, logic::Syntax ours, logic::Syntax theirs)
{
    const StringList heading = mergeNoteLines(takeHeading(base), takeHeading(ours), takeHeading(theirs));
    logic::Syntax merged{mergeBlocks(base.statements, ours.statements, theirs.statements),
                         mergeNoteLines(base.footer, ours.footer, theirs.footer)};
    putHeading(merged, heading);
    return logic::print(merged);
}

Result<std::string> settleLogic(std::string_view text, const std::string& file, const std::set<int>& indices,
                                MergeSide side)
{
    Result<logic::Syntax> syntax = parseLogic(text, file);
    if (!syntax)
        return syntax.error();
    const StringList heading = takeHeading(*syntax);
    const bool headingHasMarks = withPairsJoined(heading).size() != heading.size();
    // It outlives a first statement that is deleted, unless it is that statement's after all.
    if (headingHasMarks)
        putHeading(*syntax, heading);
    if (const Result<> done = LogicSettler(indices, side).settle(syntax->statements, syntax->footer); !done)
        return Error{{file}, done.error().message};
    if (!headingHasMarks)
        putHeading(*syntax, heading);
    return logic::print(*syntax);
}

} // namespace kiln::merging
