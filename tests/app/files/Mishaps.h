#pragma once

#include <string>
#include <vector>

namespace kiln::test {

/// One change to a file of the OrdinaryGame, and what Kiln must then say.
struct Mishap {
    std::string file;
    std::string from;
    std::string to;
    std::string message;
    std::string commands = "play check"; ///< Those that must say it.
};

inline std::vector<Mishap> mishaps()
{
    const std::string conflict = "<<<<<<< HEAD\n=======\n>>>>>>> other\n";
    const std::string conflictStarts = "a Git conflict starts here";
    const std::string latin = "Caf\xe9";
    const std::string notUtf8 = "this is not UTF-8 text";
    const std::string backslash = "a backslash starts an escape, so write a path with /";
    const std::string all = "play check fmt";
    return {
        {"project.kiln", "Café", latin, "project.kiln:2: " + notUtf8, all},
        {"main.scene", "Café", latin, "main.scene:4: " + notUtf8, all},
        {"art/new.prefab", "Café", latin, "art/new.prefab:4: " + notUtf8, "play"},
        {"art/red.material", "Café", latin, "art/red.material:2: " + notUtf8, "play"},
        {"art/rules.logic", "Café", latin, "art/rules.logic:4: " + notUtf8, all},
        {"art/tilt.clip", "Café", latin, "art/tilt.clip:2: " + notUtf8, "play"},
        {"art/sun.graph", "Café", latin, "art/sun.graph:5: " + notUtf8, "check fmt"},
        {"hud.qml", "Café", latin, "hud.qml:3: " + notUtf8, "check"},
        {"play.input", "Café", latin, "play.input:3: " + notUtf8, "play"},

        {"project.kiln", "title", conflict + "title", "project.kiln:2: " + conflictStarts, "play"},
        {"main.scene", "name", conflict + "name", "main.scene:4: " + conflictStarts, all},
        {"main.scene", "when", conflict + "when", "main.scene:10: " + conflictStarts},
        {"main.scene", "name", ">>>>>>> other\nname", "main.scene:4: this is a mark of a Git conflict", "play"},
        {"art/rules.logic", "when", conflict + "when", "art/rules.logic:3: " + conflictStarts, all},
        {"art/glow.surface", "void", conflict + "void", "art/glow.surface:3: " + conflictStarts, "check"},
        {"art/tint.glsl", "vec3", conflict + "vec3", "art/tint.glsl:4: " + conflictStarts, "play"},
        {"art/blue.frag", "void", conflict + "void", "art/blue.frag:3: " + conflictStarts, "play"},
        {"hud.qml", "Item", conflict + "Item", "hud.qml:2: " + conflictStarts, "check"},
        {"scripts/hero.py", "def", conflict + "def", "scripts/hero.py:1: " + conflictStarts, "check"},
        {"play.input", "3 down", conflict + "3 down", "play.input:2: " + conflictStarts, "play"},
        {"art/rules.logic", "when",
         "#@ conflict mine: when jumps > 1 -> EndObject()\n#@ conflict theirs: deleted\nwhen",
         "unsettled merge conflict in a rule: mine is when jumps > 1 -> EndObject(); theirs is deleted"},

        {"main.scene", "name =", "name\u00a0=", "main.scene:4: there is a non-breaking space in column 5", all},
        {"main.scene", R"("Café")", "“Café”", "main.scene:4: there is a curly quote in column 8", "play"},
        {"main.scene", R"("Café")", "\"Café”", "main.scene:4: there is a curly quote in column 13", "play"},
        {"main.scene", "-1.5", "\u22121.5", "main.scene:5: there is a typeset minus", "play"},
        {"main.scene", "format", R"({\rtf1 format)", "main.scene:1: this is rich text", "play"},
        {"main.scene", "format", "version https://git-lfs.github.com/spec/v1\nformat", "run 'git lfs pull'", "play"},
        {"art/rules.logic", "jumps =", "jumps\u00a0=", "there is a non-breaking space in column 15"},
        {"art/rules.logic", "add: 1", "add: –1", "art/rules.logic:3: warning: there is a long dash", "play"},
        {"art/rules.logic", "1)", "1\uff09", "there is a full-width bracket in column 61", all},
        {"art/blue.frag", "    color", "\u00a0 color", "art/blue.frag:5: there is a non-breaking space", "play"},
        {"art/glow.surface", R"("tint.glsl")", "“tint.glsl”", "art/glow.surface:2: there is a curly quote", "check"},
        {"Badge.qml", R"("white")", "“white”", "Badge.qml:3: there is a curly quote", "check"},
        {"scripts/hero.py", R"("Café")", "“Café”", "scripts/hero.py:2: SyntaxError: invalid character", "play"},
        {"play.input", "down E", "\u200bdown E", "play.input:2: there is an invisible space in column 3", "play"},

        {"main.scene", "art/new", R"(art\new)", R"(main.scene:15: cannot load the prefab art\new.prefab)", "play"},
        {"main.scene", "art/red", R"(art\red)", backslash},
        {"main.scene", "art/tilt", R"(art\tilt)", backslash, "play"},
        {"main.scene", "art/glow", R"(art\glow)", backslash, "play fmt"},
        {"main.scene", "art/glow", R"(C:\Users\glow)", backslash, "play"},

        {"main.scene", "art/red", "Art/Red", "main.scene:7: warning: 'Art/Red.material' has another letter", "play"},
        {"main.scene", "Transform.position", "transform.Position", "did you mean 'Transform'?", "play"},
        {"main.scene", "Transform.position", "Transform.Position", "did you mean 'position'?", "play"},
        {"main.scene", "[objects.crate]", "[Objects.crate]", "did you mean 'objects'?", "play"},
        {"main.scene", "name", "Mesh.visible = True\nname", "true and false are in small letters", "play"},
        {"main.scene", "[-1.5, 0, 0]", "(-1.5, 0, 0)", "a list goes in square brackets", "play"},
        {"project.kiln", "[window]", "[Window]", "did you mean 'window'?", "play"},
        {"project.kiln", "[input]", "[Input]", "did you mean 'input'?", "play"},
        {"art/red.material", "base_color", "Base_Color", "did you mean 'base_color'?", "play"},
        {"art/rules.logic", "Keyboard(key", "keyboard(Key", "did you mean 'Keyboard'?", "play"},
        {"art/rules.logic", "(key", "(Key", "did you mean 'key'?", "play"},
    };
}

} // namespace kiln::test
