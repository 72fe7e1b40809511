#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/export/linux/Gathering.h"

#include <QString>

#include <fontconfig/fontconfig.h>

namespace kiln::shipping {
namespace {

using FontPattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;

struct SystemFont {
    std::string family;
    std::filesystem::path file;
};

const FcChar8* fontconfigText(const std::string& text)
{
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::string textIn(const FcPattern* font, const char* key)
{
    FcChar8* text = nullptr;
    return font && FcPatternGetString(font, key, 0, &text) == FcResultMatch ? reinterpret_cast<char*>(text) : "";
}

/// What this system shows for a family, which may be another.
SystemFont matchFont(const std::string& family, int weight, int slant)
{
    const FontPattern wish(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(wish.get(), FC_FAMILY, fontconfigText(family));
    FcPatternAddInteger(wish.get(), FC_WEIGHT, weight);
    FcPatternAddInteger(wish.get(), FC_SLANT, slant);
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultNoMatch;
    const FontPattern font(FcFontMatch(nullptr, wish.get(), &result), FcPatternDestroy);
    return {textIn(font.get(), FC_FAMILY), textIn(font.get(), FC_FILE)};
}

/// In lower case, with the names that stand for a kind of font.
std::set<std::string> installedFamilies()
{
    const FontPattern any(FcPatternCreate(), FcPatternDestroy);
    const std::unique_ptr<FcObjectSet, void (*)(FcObjectSet*)> keys(FcObjectSetCreate(), FcObjectSetDestroy);
    FcObjectSetAdd(keys.get(), FC_FAMILY);
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts(FcFontList(nullptr, any.get(), keys.get()),
                                                                 FcFontSetDestroy);
    std::set<std::string> families{"serif", "monospace"};
    for (FcPattern* font : fonts ? std::span(fonts->fonts, fonts->nfont) : std::span<FcPattern*>())
        families.insert(lowerCase(textIn(font, FC_FAMILY)));
    return families;
}

/// With the caches, which would otherwise learn that those are empty.
Gathering::Paths systemFontFolders()
{
    Gathering::Paths folders;
    for (FcStrList* list : {FcConfigGetFontDirs(nullptr), FcConfigGetCacheDirs(nullptr)}) {
        while (const FcChar8* text = list ? FcStrListNext(list) : nullptr) {
            const std::filesystem::path folder = reinterpret_cast<const char*>(text);
            if (std::ranges::none_of(folders, [&folder](const auto& each) { return isWithin(folder, each); }))
                folders.push_back(folder);
        }
        if (list)
            FcStrListDone(list);
    }
    return folders;
}

std::string aliasFor(const std::string& asked, const std::string& shipped)
{
    const auto element = [](const std::string& name) {
        return concat("<family>", QString::fromStdString(name).toHtmlEscaped().toStdString(), "</family>");
    };
    return concat("  <alias binding=\"same\">", element(asked), "<prefer>", element(shipped), "</prefer></alias>\n");
}

} // namespace

/// Text then looks as it did to the game's maker. The player's own fonts still give the letters that these lack.
void gatherFonts(Gathering& gathering)
{
    Needs::Names families = gathering.needs.fontFamilies;
    families.emplace("sans-serif", Location());
    const std::set<std::string> installed = installedFamilies();
    std::ranges::copy_if(gathering.needs.quotedNames, std::inserter(families, families.end()),
                         [&installed](const auto& each) { return installed.contains(lowerCase(each.first)); });
    gathering.fontFolders = systemFontFolders();
    std::string aliases;
    for (const auto& [asked, place] : families) {
        const SystemFont plain = matchFont(asked, FC_WEIGHT_REGULAR, FC_SLANT_ROMAN);
        // Only a package says whether its font may be passed on.
        if (packageOf(plain.file).empty()) {
            gathering.job.diagnostics.warning(
                {place, concat("the font for '", asked,
                               "' is not shipped, since its licence is unknown; if you may "
                               "pass it on, put it in the project's fonts/")});
            continue;
        }
        aliases += aliasFor(asked, plain.family);
        for (const int weight : {FC_WEIGHT_REGULAR, FC_WEIGHT_BOLD}) {
            for (const int slant : {FC_SLANT_ROMAN, gathering.needs.usesItalics ? FC_SLANT_ITALIC : FC_SLANT_ROMAN}) {
                const std::filesystem::path file = matchFont(plain.family, weight, slant).file;
                gathering.take("share/fonts/" + file.filename().string(), file, Group::Fonts, "text");
            }
        }
    }
    gathering.shipment.write(
        "share/fonts/fonts.conf",
        concat(
            "<?xml version=\"1.0\"?>\n<fontconfig>\n"
            "  <dir prefix=\"relative\">.</dir>\n"
            "  <match><test name=\"family\" qual=\"any\"><string>Sans Serif</string></test>\n"
            "    <edit name=\"family\" mode=\"assign\" binding=\"same\"><string>sans-serif</string></edit></match>\n",
            aliases,
            "  <include ignore_missing=\"yes\">/etc/fonts/fonts.conf</include>\n"
            "  <cachedir prefix=\"xdg\">fontconfig</cachedir>\n"
            "  <match><edit name=\"hintstyle\" mode=\"append\"><const>hintslight</const></edit>\n"
            "    <edit name=\"family\" mode=\"append_last\"><string>",
            matchFont("sans-serif", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN).family,
            "</string></edit></match>\n</fontconfig>\n"),
        Group::Fonts);
}

} // namespace kiln::shipping
