#pragma once

#include "logic/syntax/Syntax.h"
#include "tools/merge/RecordMeaning.h"

namespace kiln::merging {

/// Gathers what happened to one object or file, and makes a sentence of it.
class Wording {
public:
    /// A predicate, such as "moved". One that is there already is left out.
    void say(std::string phrase);
    void detail(std::string line) { m_details.push_back(std::move(line)); }

    void compare(const Record& before, const Record& after, const RecordMeaning& meaning);
    void compare(const logic::Syntax& before, const logic::Syntax& after);

    bool empty() const { return m_phrases.empty(); }
    /// "Coin moved and turned"
    std::string sentence(std::string_view subject) const;
    StringList takeDetails() { return std::move(m_details); }

private:
    void compareField(FieldKey key, const Value* before, const Value* after, bool isObject);
    bool compareLogicField(const Value* before, const Value* after);
    void compareSet(std::string_view noun, const StringList& before, const StringList& after);

    StringList m_phrases;
    StringList m_details;
};

} // namespace kiln::merging
