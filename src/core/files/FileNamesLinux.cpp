#include "core/files/FileNames.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace kiln {
namespace {

std::string mappedName(std::string_view name, int options)
{
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                                               &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? std::string(name) : std::string(mapped, mapped + size);
}

} // namespace

std::string composedName(std::string_view name)
{
    return mappedName(name, UTF8PROC_COMPOSE);
}

std::string foldedName(std::string_view name)
{
    return mappedName(name, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

} // namespace kiln
