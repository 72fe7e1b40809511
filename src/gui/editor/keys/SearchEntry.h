#pragma once

#include <QIcon>

#include <functional>
#include <vector>

namespace kiln {

/// Something that a search can find and do.
struct SearchEntry {
    QString title;
    QString place; ///< Where it is. It is searched too, but counts for less.
    QString keys;
    std::function<QIcon()> icon; ///< Called only for the entries that are shown.
    std::function<void()> run;
};

/// The indices of at most `most` entries that match, the best first. Equals keep their order.
std::vector<std::size_t> bestMatches(const std::vector<SearchEntry>& entries, const QString& search, std::size_t most);

} // namespace kiln
