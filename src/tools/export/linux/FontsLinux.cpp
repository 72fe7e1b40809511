#include "core/base/Text.h"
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

std::string textIn(const FontPattern& font, const char* key)
{
    FcChar8* text = nullptr;
    return font && FcPatternGetString(font.get(), key, 0, &text) == FcResultMatch ? reinterpret_cast<char*>(text) : "";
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
    return {textIn(font, FC_FAMILY), textIn(font, FC_FILE)};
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
