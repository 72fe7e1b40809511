#pragma once

#include "core/base/Result.h"
#include "logic/syntax/Syntax.h"

#include <unordered_map>

namespace kiln::merging {

/// Fails with the first error of syntax.
Result<logic::Syntax> parseLogic(std::string_view text, const std::string& file);

/// Without its comments. Of a state, only "state NAME".
std::string onOneLine(const logic::Statement& statement);

/// The statements of a text or of a state, each with a key that it has in the other versions too.
struct KeyedStatements {
    StringList keys; ///< In the order of the text.
    std::unordered_map<std::string, const logic::Statement*> byKey;

    /// The statements must outlive this. A rule has no name, so it gets the key of the rule in `base` that it is most
    /// like, if there is one.
    explicit KeyedStatements(const std::vector<logic::Statement>& statements, const KeyedStatements* base = nullptr);

    const logic::Statement* find(const std::string& key) const;
};

} // namespace kiln::merging
