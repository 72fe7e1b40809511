#pragma once

#include "core/reflect/Value.h"

#include <algorithm>
#include <set>

namespace kiln::legacy {

/// Finds the tags that some file's sensors look for, and that neither it nor any prefab has.
class TagLedger {
public:
    // Of the file that is being written.
    void noteSought(const std::string& tag) { m_sought.insert(tag); }
    void noteGiven(const StringList& tags) { m_given.insert(tags.begin(), tags.end()); }

    void endFile(bool isScene)
    {
        std::ranges::set_difference(m_sought, m_given, std::inserter(m_lacking, m_lacking.end()));
        if (!isScene)
            m_inPrefabs.merge(m_given);
        m_sought.clear();
        m_given.clear();
    }

    StringList unmatched() const
    {
        StringList tags;
        std::ranges::set_difference(m_lacking, m_inPrefabs, std::back_inserter(tags));
        return tags;
    }

private:
    std::set<std::string> m_sought;
    std::set<std::string> m_given;
    std::set<std::string> m_lacking;
    std::set<std::string> m_inPrefabs;
};

} // namespace kiln::legacy
