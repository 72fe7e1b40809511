#include "tools/shop/install/Resolver.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::shop {
namespace {

/// Tries versions in order of preference, and goes back when one leads nowhere.
class Search {
public:
    Search(const Wishes& wishes, const Lock& lock, const Stock& stock)
        : m_wishes(&wishes)
        , m_lock(&lock)
        , m_stock(&stock)
    {
        for (const auto& [name, range] : wishes.ranges)
            m_demands.push_back({name, range});
        for (const auto& [name, package] : lock.packages) {
            if (package.isRequested)
                m_demands.push_back({name, {}});
        }
    }

    Result<std::map<std::string, Entry>> run()
    {
        if (!chooseNext())
            return Error{{}, m_cause.empty() ? m_lesserCause : m_cause};
        std::map<std::string, Entry> chosen;
        for (const auto& [name, entry] : m_chosen)
            chosen[name] = *entry;
        return chosen;
    }

private:
    static constexpr int mostTries = 100'000;
    static constexpr std::size_t mostPackages = 500;

    struct Demand {
        std::string name;
        VersionRange range;
        const Entry* user = nullptr; ///< Null for the project.

        std::string text() const
        {
            return concat(user ? user->title() + " needs " : "you ask for ", name,
                          range.text() == "*" ? "" : ' ' + range.text());
        }
    };

    Result<std::string> shopFor(const Demand& demand) const
    {
        const StringList shops = m_stock->shopsWith(demand.name);
        const auto offers = [&shops](const std::string& shop) { return std::ranges::count(shops, shop) > 0; };
        const auto installed = m_lock->packages.find(demand.name);
        const bool isInstalled = installed != m_lock->packages.end();
        if (offers(m_wishes->shop) && (!isInstalled || m_wishes->ranges.contains(demand.name)))
            return m_wishes->shop;
        if (isInstalled)
            return installed->second.shop;
        if (demand.user && offers(demand.user->shop))
            return demand.user->shop;
        if (shops.size() > 1)
            return Error{{}, concat("several shops have it, so name one of them: ", join(shops, ", "))};
        if (!shops.empty())
            return shops.front();
        if (!m_stock->faults.empty())
            return Error{{}, "no shop that could be read has it; " + m_stock->faults.begin()->second.text()};
        StringList names;
        for (const Entry& entry : m_stock->entries)
            names.push_back(entry.name);
        return Error{{}, "no shop has it" + didYouMean(demand.name, names)};
    }

    Result<std::vector<Entry>> gather(const Demand& demand) const
    {
        const Result<std::string> shop = shopFor(demand);
        if (!shop)
            return shop.error();
        std::vector<Entry> versions = m_stock->versionsOf(demand.name, *shop);
        const auto installed = m_lock->packages.find(demand.name);
        if (installed == m_lock->packages.end() || installed->second.shop != *shop)
            return versions;
        // The lock's word on its version counts, whatever the shop now says of it.
        std::erase_if(versions, [&](const Entry& each) { return each.version == installed->second.version; });
        versions.insert(versions.begin(), installed->second);
        if (m_wishes->renewed.contains(demand.name))
            std::ranges::sort(versions, std::greater(), &Entry::version);
        return versions;
    }

    /// Those that all demands so far allow, the preferred first. If there is none, it notes why.
    std::vector<const Entry*> fitting(const Demand& demand)
    {
        auto known = m_versions.find(demand.name);
        if (known == m_versions.end())
            known = m_versions.emplace(demand.name, gather(demand)).first;
        if (!known->second) {
            note(concat(demand.text(), ", but ", known->second.error().message));
            return {};
        }
        std::vector<const Entry*> found;
        for (const Entry& entry : *known->second) {
            const auto allows = [&](const Demand& each) {
                return each.name != entry.name || each.range.holds(entry.version);
            };
            if (std::ranges::all_of(m_demands, allows))
                found.push_back(&entry);
        }
        if (found.empty())
            note(describeClash(demand.name));
        return found;
    }

    std::string describeClash(const std::string& name) const
    {
        StringList demands;
        for (const Demand& each : m_demands) {
            if (each.name == name && each.range.text() != "*")
                demands.push_back(each.text());
        }
        StringList versions;
        for (const Entry& entry : *m_versions.at(name))
            versions.push_back(entry.version.text());
        return concat("no version of ", name, " fits: ", join(demands, ", and "), "; there is ", join(versions, ", "));
    }

    /// The packages on a way from `from` to `goal` among those chosen, backwards. Empty if there is none.
    StringList wayBack(const std::string& from, const std::string& goal, std::set<std::string>& seen) const
    {
        const auto chosen = m_chosen.find(from);
        if (chosen == m_chosen.end() || !seen.insert(from).second)
            return {};
        for (const auto& [name, range] : chosen->second->dependencies) {
            if (StringList way = name == goal ? StringList{goal} : wayBack(name, goal, seen); !way.empty()) {
                way.push_back(from);
                return way;
            }
        }
        return {};
    }

    /// Adds the demands of an entry that has just been chosen, and says whether they can still be met.
    bool admit(const Entry& entry)
    {
        if (entry.kiln > Version::ofKiln()) {
            note(concat(entry.title(), " needs Kiln ", entry.kiln.text(), " or later, and this is ",
                        Version::ofKiln().text()));
            return false;
        }
        std::set<std::string> seen;
        if (StringList cycle = wayBack(entry.name, entry.name, seen); !cycle.empty()) {
            std::ranges::reverse(cycle);
            note("these packages need each other in a cycle: " + join(cycle, " needs "));
            return false;
        }
        for (const auto& [name, range] : entry.dependencies) {
            m_demands.push_back({name, range, &entry});
            if (fitting(m_demands.back()).empty())
                return false;
            if (const auto chosen = m_chosen.find(name);
                chosen != m_chosen.end() && !range.holds(chosen->second->version)) {
                m_lesserCause = concat(m_demands.back().text(), ", which does not go with the other packages");
                return false;
            }
        }
        return true;
    }

    bool chooseNext()
    {
        const auto open =
            std::ranges::find_if(m_demands, [this](const Demand& each) { return !m_chosen.contains(each.name); });
        if (open == m_demands.end())
            return true;
        const std::size_t demands = m_demands.size();
        for (const Entry* entry : fitting(*open)) {
            if (++m_tries > mostTries || m_chosen.size() == mostPackages) {
                note("the dependencies are too many to work out");
                return false;
            }
            m_chosen[entry->name] = entry;
            if (admit(*entry) && chooseNext())
                return true;
            m_chosen.erase(entry->name);
            m_demands.resize(demands);
        }
        return false;
    }

    /// The first cause is that of the preferred versions, which is what the user wants to know.
    void note(std::string cause)
    {
        if (m_cause.empty())
            m_cause = std::move(cause);
    }

    const Wishes* m_wishes;
    const Lock* m_lock;
    const Stock* m_stock;
    std::map<std::string, Result<std::vector<Entry>>> m_versions;
    std::vector<Demand> m_demands;
    std::map<std::string, const Entry*> m_chosen;
    int m_tries = 0;
    std::string m_cause;
    std::string m_lesserCause; ///< One that an earlier choice is to blame for.
};

} // namespace

Result<std::map<std::string, Entry>> resolve(const Wishes& wishes, const Lock& lock, const Stock& stock)
{
    return Search(wishes, lock, stock).run();
}

} // namespace kiln::shop
