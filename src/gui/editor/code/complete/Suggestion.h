#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace kiln {

struct Suggestion {
    QString text;
    QString detail; ///< What it is, such as its signature.
    QString doc;
    QString ending; ///< Typed after it, unless that is there.
};

using Suggestions = std::vector<Suggestion>;

/// Gives what may stand at the word that `position` is in. It may answer later, or never if it is asked again first.
using Suggester = std::function<void(const QString& text, int position, std::function<void(Suggestions)> answer)>;

} // namespace kiln
