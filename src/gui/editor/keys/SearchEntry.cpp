#include "gui/editor/keys/SearchEntry.h"

#include <algorithm>

namespace kiln {
namespace {

/// The best comes first.
enum class Likeness { Same, FirstWords, Start, WordStarts, Inside, WithPlace, Initials, None };

bool startsWord(const QString& text, int index)
{
    return index == 0 || !text[index - 1].isLetterOrNumber() || (text[index - 1].isLower() && text[index].isUpper());
}

bool hasWordStarting(const QString& text, const QString& start)
{
    int index = text.indexOf(start, 0, Qt::CaseInsensitive);
    while (index >= 0 && !startsWord(text, index))
        index = text.indexOf(start, index + 1, Qt::CaseInsensitive);
    return index >= 0;
}

bool hasInitials(const QString& text, const QString& initials)
{
    int matched = 0;
    for (int index = 0; index < text.size() && matched < initials.size(); ++index) {
        if (text[index].toLower() == initials[matched].toLower() && startsWord(text, index))
            ++matched;
    }
    return matched == initials.size();
}

Likeness likenessOf(const SearchEntry& entry, const QString& search, const QStringList& words)
{
    const QString& title = entry.title;
    if (title.startsWith(search, Qt::CaseInsensitive)) {
        if (title.size() == search.size() || title.midRef(search.size()) == QStringLiteral("…"))
            return Likeness::Same;
        return title[search.size()].isLetterOrNumber() ? Likeness::Start : Likeness::FirstWords;
    }
    const auto isInTitle = [&title](const QString& word) { return title.contains(word, Qt::CaseInsensitive); };
    if (std::ranges::all_of(words, isInTitle)) {
        const auto startsOne = [&title](const QString& word) { return hasWordStarting(title, word); };
        return std::ranges::all_of(words, startsOne) ? Likeness::WordStarts : Likeness::Inside;
    }
    const auto isInEither = [&](const QString& word) { return isInTitle(word) || hasWordStarting(entry.place, word); };
    if (std::ranges::all_of(words, isInEither))
        return Likeness::WithPlace;
    return hasInitials(title, search) ? Likeness::Initials : Likeness::None;
}

} // namespace

std::vector<std::size_t> bestMatches(const std::vector<SearchEntry>& entries, const QString& search, std::size_t most)
{
    const QString tidy = search.simplified();
    // A path is looked for as its folders and its name.
    const QStringList words = QString(tidy).replace('/', ' ').split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<Likeness, std::size_t>> ranked;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Likeness likeness = words.isEmpty() ? Likeness::Same : likenessOf(entries[index], tidy, words);
        if (likeness != Likeness::None)
            ranked.emplace_back(likeness, index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> best(std::min(most, ranked.size()));
    for (std::size_t place = 0; place < best.size(); ++place)
        best[place] = ranked[place].second;
    return best;
}

} // namespace kiln
