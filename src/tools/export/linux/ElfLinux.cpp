#include "core/base/Text.h"
#include "core/programs/Programs.h"
#include "tools/export/linux/Elf.h"

#include <algorithm>
#include <cstring>

#include <elf.h>

namespace kiln::shipping {
namespace {

/// Zeros where the bytes run out.
template <class T> T peek(std::string_view bytes, std::size_t at)
{
    T value{};
    if (at <= bytes.size() && sizeof value <= bytes.size() - at)
        std::memcpy(&value, bytes.data() + at, sizeof value);
    return value;
}

template <class T> void poke(std::string& bytes, std::size_t at, const T& value)
{
    std::memcpy(bytes.data() + at, &value, sizeof value);
}

/// By where each lies in the file. None unless it is a 64-bit ELF file in this machine's byte order.
std::map<std::size_t, Elf64_Phdr> segmentsOf(std::string_view file)
{
    const auto header = peek<Elf64_Ehdr>(file, 0);
    std::map<std::size_t, Elf64_Phdr> segments;
    if (!file.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_phentsize != sizeof(Elf64_Phdr))
        return segments;
    for (std::size_t index = 0; index < header.e_phnum; ++index) {
        const std::size_t at = header.e_phoff + index * sizeof(Elf64_Phdr);
        segments[at] = peek<Elf64_Phdr>(file, at);
    }
    return segments;
}

bool isUsedByQt(std::string_view name, std::size_t size)
{
    name.remove_prefix(name.find('/') + 1); // The package's own name.
    const std::string_view language = name.substr(0, name.find_first_of("_."));
    if (name.find('/') != std::string_view::npos)
        return name.starts_with("coll/");
    if (name.ends_with(".cnv"))
        return size < 8192;
    if (name.ends_with(".res"))
        return language.size() > 3 || language == "en" || language == "res";
    return name != "unames.icu";
}

struct IcuItem {
    std::string_view name;
    std::string_view data;
};

/// A table is a count, then for each item the offsets of its name and of its data, from the table's start. The names
/// are sorted, and the data is in their order. The last item's end is not written, so it is left out.
std::vector<IcuItem> icuItemsIn(std::string_view table)
{
    std::vector<IcuItem> items;
    for (std::size_t index = 0; index + 1 < peek<std::uint32_t>(table, 0); ++index) {
        const auto [name, data, nextName, nextData] = peek<std::array<std::uint32_t, 4>>(table, 4 + 8 * index);
        if (name >= data || data > nextData || nextData > table.size())
            return {};
        items.push_back({table.substr(name, table.find('\0', name) - name), table.substr(data, nextData - data)});
    }
    return items;
}

std::string icuTableOf(const std::vector<IcuItem>& items)
{
    std::string table(4 + 8 * items.size(), '\0');
    poke(table, 0, static_cast<std::uint32_t>(items.size()));
    for (std::size_t index = 0; index < items.size(); ++index) {
        poke(table, 4 + 8 * index, static_cast<std::uint32_t>(table.size()));
        table.append(items[index].name).push_back('\0');
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        table.resize((table.size() + 15) / 16 * 16);
        poke(table, 8 + 8 * index, static_cast<std::uint32_t>(table.size()));
        table += items[index].data;
    }
    return table;
}

} // namespace

std::string withoutSymbols(std::string program)
{
    std::size_t end = 0;
    for (const auto& [at, segment] : segmentsOf(program))
        end = std::max<std::size_t>(end, segment.p_offset + segment.p_filesz);
    if (end < sizeof(Elf64_Ehdr) || end > program.size())
        return program;
    auto header = peek<Elf64_Ehdr>(program, 0);
    header.e_shoff = header.e_shnum = header.e_shstrndx = 0;
    poke(program, 0, header);
    program.resize(end);
    return program;
}

/// The data is nearly all of one segment. It is packed towards that segment's start, the segment is made shorter, and
/// those after it move up in the file. No address changes.
std::string withLessIcuData(const std::string& library)
{
    constexpr std::size_t formatAt = 12; // In ICU's header, which begins with its own size.
    constexpr std::size_t largestPage = 1 << 16;
    const std::size_t format = library.find("CmnD");
    std::map<std::size_t, Elf64_Phdr> segments = segmentsOf(library);
    const auto holder = std::ranges::find_if(segments, [format](const auto& each) {
        return each.second.p_type == PT_LOAD && format - each.second.p_offset < each.second.p_filesz;
    });
    if (format < formatAt || holder == segments.end() || (holder->second.p_flags & (PF_W | PF_X)) != 0)
        return library;

    const std::size_t tableAt = format - formatAt + peek<std::uint16_t>(library, format - formatAt);
    const std::size_t oldEnd = holder->second.p_offset + holder->second.p_filesz;
    std::vector<IcuItem> items =
        icuItemsIn(std::string_view(library).substr(0, oldEnd).substr(std::min(tableAt, oldEnd)));
    std::erase_if(items, [](const IcuItem& item) { return !isUsedByQt(item.name, item.data.size()); });
    const std::string table = icuTableOf(items);
    if (items.empty() || tableAt + table.size() > oldEnd)
        return library;

    const std::size_t cut = (oldEnd - tableAt - table.size()) / largestPage * largestPage;
    std::string smaller = library.substr(0, tableAt) + table;
    smaller.resize(oldEnd - cut);
    smaller.append(library, oldEnd);
    holder->second.p_memsz = holder->second.p_filesz -= cut;
    for (auto& [at, segment] : segments) {
        if (segment.p_type == PT_GNU_EH_FRAME) // It followed the data, and there is no code to unwind.
            segment = {};
        segment.p_offset -= segment.p_offset >= oldEnd ? cut : 0;
        poke(smaller, at, segment);
    }
    return withoutSymbols(std::move(smaller));
}

std::filesystem::path findSystemLibrary(const std::string& name)
{
    const Result<ProgramRun> run = runProgram({"/sbin/ldconfig", "-p"}, std::chrono::seconds(30));
    const std::string listing = run ? run->output : "";
    // "\tlibz.so.1 (libc6,x86-64) => /lib/libz.so.1". The machine's own kind is listed first.
    for (const std::string_view line : split(listing, '\n')) {
        if (const std::size_t arrow = line.find(" => "); trim(line).starts_with(name + ' ') && arrow < line.size())
            return line.substr(arrow + 4);
    }
    return name;
}

} // namespace kiln::shipping
