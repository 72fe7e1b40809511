#pragma once

#include "core/system/System.h"

#include <filesystem>

namespace kiln::shipping {

class Shipment;
struct Job;
struct Needs;

/// The player and its libraries as built for one system, in parts. docs/export.md gives the format.
class PlayerTemplate {
public:
    static constexpr const char* fileName = "template.toml";

    /// A folder, or an archive, which is unpacked in `work`. Fails unless it is from this release of Kiln.
    static Result<PlayerTemplate> open(const std::filesystem::path& path, const std::filesystem::path& work);
    /// Of that file, for the running system.
    static std::string ownText();

    os::Platform platform() const { return m_platform; }

    /// Reports what the game needs and the template lacks.
    void addTo(Shipment& shipment, const Needs& needs, const Job& job) const;

private:
    PlayerTemplate(std::string shown, std::filesystem::path folder, os::Platform platform)
        : m_shown(std::move(shown))
        , m_folder(std::move(folder))
        , m_platform(platform)
    {}

    std::string m_shown;
    std::filesystem::path m_folder;
    os::Platform m_platform;
};

} // namespace kiln::shipping
