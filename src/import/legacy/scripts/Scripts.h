#pragma once

#include "import/legacy/blend/Struct.h"
#include "import/legacy/scripts/Clues.h"

#include <filesystem>
#include <map>

namespace kiln::legacy {

struct Conversion;

/// The lines of a Text, joined.
std::string contentOf(Struct text);

/// Brings a game's Python into the project, with the files that it may open. It runs none of it, so it goes by the
/// words and strings in it. It lists only folders that hold one of the game's .blend files.
class Scripts {
public:
    /// `folder` is that of the game's file.
    Scripts(Conversion& conversion, std::filesystem::path folder)
        : m_conversion(&conversion)
        , m_folder(std::move(folder))
    {}

    /// Takes what the objects' controllers and components run, and all that this may import.
    void gather(const std::vector<Struct>& objects);
    /// The .blend files that scripts may start or load.
    std::vector<std::filesystem::path> namedGames();
    void copyDataFiles();
    /// Those of the file's own that nothing uses go to texts/, so that no note is lost.
    void keepOtherTexts(const BlendFile& file);

    bool isEmpty() const { return m_isEmpty; }
    bool mentions(const std::string& word) const { return m_clues.mentions(word); }
    bool quotes(const std::string& text) const { return !m_isEmpty && m_clues.quotes(text); }
    /// Of a text that a controller runs.
    const std::string& fileOf(Struct text) const { return m_files.at(text); }
    /// As in "enemies.boss".
    bool hasModule(const std::string& name) const { return m_modules.contains(name); }
    void noteUsed(Struct text) { m_files.try_emplace(text); }
    std::string pathInProject(const std::filesystem::path& file) const;

private:
    void noteUser(Struct object);
    bool takeModulesBeside(const BlendFile& file);
    bool takeModuleTexts(const BlendFile& file);
    void takeScript(Struct text);
    void put(const std::string& path, std::string source);
    const std::vector<std::filesystem::path>& listing(const std::filesystem::path& folder);
    bool isNamed(const std::filesystem::path& relative) const;
    void copyData(const std::filesystem::path& file);

    Conversion* m_conversion;
    std::filesystem::path m_folder;
    Clues m_clues;
    bool m_isEmpty = true;
    std::size_t m_objectsSeen = 0;
    std::vector<Struct> m_scripts;
    std::map<Struct, std::string> m_files;
    std::set<std::string> m_modules;
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> m_listings; ///< Relative to each folder.
    std::uintmax_t m_bytesCopied = 0;
};

} // namespace kiln::legacy
