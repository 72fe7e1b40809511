// A plugin's docks. See docs/plugins.md. Keep all that uses this within #ifdef KILN_EDITOR, so that a game needs no Qt.
//
//     KILN_DOCKS(editor) { editor.addDock("Notes", new QLabel("Hello")); }
#pragma once

#include <kiln/plugin.hpp>

#include <QWidget>

#include <list>

namespace kiln::plugin {

/// It may be copied, and lasts as long as the docks do.
class Editor {
public:
    Editor(const KilnEditorApi* api, KilnEditor* editor) : m_api(api), m_editor(editor) {}

    /// The editor then owns the widget.
    void addDock(const std::string& title, QWidget* widget) const { m_api->add_dock(m_editor, title.c_str(), widget); }

    /// Objects can be used only within `work`. What it changes is one undo step, unless it throws.
    void edit(const std::string& label, std::function<void()> work, Place place = Place::current()) const
    {
        std::pair task(std::move(work), place);
        const auto run = [](const KilnApi* api, KilnCall* call, void* data) {
            const auto& given = *static_cast<decltype(task)*>(data);
            module::detail::run([&given](Controller&) { given.first(); }, api, call, given.second);
        };
        m_api->edit(m_editor, label.c_str(), run, &task);
    }

    /// Has `look` called, as by edit(), soon after the scene or the selection has changed. It should only read.
    void onChange(std::function<void()> look, Place place = Place::current()) const
    {
        static std::list<std::function<void()>> kept;
        kept.emplace_back([editor = *this, look = std::move(look), place] { editor.edit("Plugin", look, place); });
        m_api->listen(m_editor, [](void* data) { (*static_cast<std::function<void()>*>(data))(); }, &kept.back());
    }

private:
    const KilnEditorApi* m_api;
    KilnEditor* m_editor;
};

inline List selection(Place place = Place::current())
{
    return module::invoke("selection", {}, place).as<List>();
}

inline void select(const List& objects, Place place = Place::current())
{
    module::invoke("select", objects, place);
}

/// Adds an empty object, below `parent` if that is one.
inline Object create(const std::string& name, const Value& parent = {}, Place place = Place::current())
{
    return module::invoke("create", {name, parent}, place).as<Object>();
}

inline Object duplicate(Object original, Place place = Place::current())
{
    return module::invoke("duplicate", {original}, place).as<Object>();
}

} // namespace kiln::plugin

/// Begins the one function of a plugin that adds its docks. `name` is the Editor.
#define KILN_DOCKS(name) \
    static void kilnAddDocks(kiln::plugin::Editor); \
    void kiln_plugin_docks(const KilnEditorApi* api, KilnEditor* given) { kilnAddDocks({api, given}); } \
    static void kilnAddDocks(kiln::plugin::Editor name)
