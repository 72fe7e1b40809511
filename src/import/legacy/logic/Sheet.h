#pragma once

#include "core/scene/Record.h"
#include "import/legacy/logic/OldBrick.h"

#include <list>
#include <map>

namespace kiln::legacy {

/// The logic text of one object, as it is put together.
class Sheet {
public:
    /// It starts with the object's own sensors and actuators, in their order.
    Sheet(Job& job, const Unit& unit, Struct object);

    /// Whether all its controllers are always enabled.
    static bool isAlwaysOn(Struct object);

    /// As a rule spells it. One of another object is added on first use.
    std::string sensor(Struct brick);
    StringList actuator(Struct brick);

    /// `mask` has the states that it runs in, or is 0 for a rule outside all states.
    void addRule(std::string text, int mask, bool isFirst = false);

    /// The keys `logic` and `start_states`. A brick that Kiln refuses is made idle and reported, since it would keep
    /// all the others from running.
    Record finish();

private:
    struct Entry {
        OldBrick old;
        std::string name;
        BrickText brick;
    };

    struct Rule {
        std::string text;
        int mask = 0;
        bool isFirst = false;
    };

    const StringList& add(BrickKind kind, Struct brick);
    std::string freeName(BrickKind kind, const std::string& wanted);
    int usedStates() const;
    std::string rulesIn(int mask) const;
    /// Each entry has one line, in order from the first.
    std::string text() const;

    Job* m_job;
    const Unit* m_unit;
    Struct m_object;
    std::list<Entry> m_entries;
    std::vector<Rule> m_rules;
    std::map<Struct, StringList> m_spellings;
    std::set<std::pair<BrickKind, std::string>> m_names;
};

} // namespace kiln::legacy
