#include "tools/shop/Stock.h"

#include "tools/shop/Shop.h"

#include <algorithm>

namespace kiln::shop {

Stock Stock::of(std::set<std::string> addresses, const std::filesystem::path& project, const Job& job)
{
    Stock stock;
    addresses.insert(builtInShop);
    for (const std::string& address : addresses) {
        if (Result<std::vector<Entry>> entries =
                job.isCancelled() ? cancellation() : Shop(address, project).entries(job))
            std::ranges::move(*entries, std::back_inserter(stock.entries));
        else
            stock.faults[address] = entries.error();
    }
    std::ranges::sort(stock.entries, [](const Entry& a, const Entry& b) {
        return std::tie(a.name, a.shop, b.version) < std::tie(b.name, b.shop, a.version);
    });
    return stock;
}

std::vector<Entry> Stock::versionsOf(const std::string& name, const std::string& shop) const
{
    std::vector<Entry> found;
    std::ranges::copy_if(std::ranges::equal_range(entries, name, {}, &Entry::name), std::back_inserter(found),
                         [&shop](const Entry& entry) { return entry.shop == shop; });
    return found;
}

StringList Stock::shopsWith(const std::string& name) const
{
    StringList shops;
    for (const Entry& entry : std::ranges::equal_range(entries, name, {}, &Entry::name)) {
        if (shops.empty() || shops.back() != entry.shop)
            shops.push_back(entry.shop);
    }
    return shops;
}

std::vector<Entry> Stock::newest() const
{
    const auto isUsable = [kiln = Version::ofKiln()](const Entry& entry) { return entry.kiln <= kiln; };
    std::vector<Entry> found;
    for (const Entry& entry : entries) {
        if (found.empty() || found.back().name != entry.name || found.back().shop != entry.shop)
            found.push_back(entry);
        else if (!isUsable(found.back()) && isUsable(entry))
            found.back() = entry;
    }
    return found;
}

} // namespace kiln::shop
